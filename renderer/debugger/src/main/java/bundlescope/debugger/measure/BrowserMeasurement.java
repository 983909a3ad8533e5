package bundlescope.debugger.measure;

import bundlescope.debugger.export.WebPage;
import bundlescope.scene.Scene;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonException;
import bundlescope.scene.json.JsonObject;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/// One measurement of a scene in the user's browser: open [#address] there, and wait for [#figures].
///
/// The page needs a server because only headers can make it cross-origin isolated, which gives it the fine timer. The
/// server listens on loopback, answers under one random path, and stops when the figures have come, when this is
/// closed, or after [#PATIENCE].
public final class BrowserMeasurement implements AutoCloseable {
    public static final Duration PATIENCE = Duration.ofMinutes(5);

    private static final String HOST = "127.0.0.1";
    private static final int MOST_BYTES_POSTED = 64 << 10;
    private static final Executor THREADS = Thread::startVirtualThread;

    private final HttpServer server;
    private final byte[] page;
    private final URI address;
    private final CompletableFuture<BrowserFigures> figures = new CompletableFuture<>();

    private BrowserMeasurement(byte[] page) throws IOException {
        this.page = page;
        server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral(HOST), 0), 0);
        address = URI.create("http://" + HOST + ":" + server.getAddress().getPort() + "/" + UUID.randomUUID() + "/");
    }

    /// Starts to serve the page. For a large scene this takes a moment, so keep it off the FX thread.
    ///
    /// @param scene one that has bundles and no errors; the page makes the direct variant from it
    public static BrowserMeasurement start(Scene scene) throws IOException {
        String html = new WebPage(scene, Set.of()).html(WebPage.Purpose.MEASURE);
        BrowserMeasurement measurement = new BrowserMeasurement(html.getBytes(StandardCharsets.UTF_8));
        measurement.serve();
        return measurement;
    }

    public URI address() {
        return address;
    }

    /// Fails with an [IOException] whose message is the browser's reason, with a `TimeoutException`, or as cancelled.
    public CompletableFuture<BrowserFigures> figures() {
        return figures;
    }

    @Override
    public void close() {
        figures.cancel(false);
        server.stop(0);
    }

    private void serve() {
        server.setExecutor(THREADS);
        server.createContext(address.getPath(), this::answer);
        server.start();
        var _ = figures.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .whenCompleteAsync((_, _) -> server.stop(0), THREADS);
    }

    private void answer(HttpExchange exchange) throws IOException {
        String request =
                exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath();
        // Another site can give its own name our address, but cannot hide that name.
        boolean ours =
                address.getAuthority().equals(exchange.getRequestHeaders().getFirst("Host"));
        if (ours && request.equals("GET " + address.getPath())) {
            sendPage(exchange);
        } else if (ours && request.equals("POST " + address.getPath() + "figures")) {
            byte[] posted = exchange.getRequestBody().readNBytes(MOST_BYTES_POSTED);
            sendStatus(exchange, HttpURLConnection.HTTP_NO_CONTENT);
            receive(new String(posted, StandardCharsets.UTF_8));
        } else {
            sendStatus(exchange, HttpURLConnection.HTTP_NOT_FOUND);
        }
    }

    private void sendPage(HttpExchange exchange) throws IOException {
        try (exchange) {
            Headers headers = exchange.getResponseHeaders();
            headers.set("Content-Type", "text/html; charset=utf-8");
            headers.set("Cross-Origin-Opener-Policy", "same-origin");
            headers.set("Cross-Origin-Embedder-Policy", "require-corp");
            headers.set("Cache-Control", "no-store");
            exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, page.length);
            exchange.getResponseBody().write(page);
        }
    }

    private static void sendStatus(HttpExchange exchange, int status) throws IOException {
        try (exchange) {
            exchange.sendResponseHeaders(status, -1);
        }
    }

    private void receive(String posted) {
        try {
            JsonObject sent = Json.parse(posted) instanceof JsonObject object ? object : JsonObject.EMPTY;
            if (sent.has("failure")) {
                figures.completeExceptionally(new IOException(sent.text("failure", "")));
            } else {
                figures.complete(BrowserFigures.of(sent));
            }
        } catch (JsonException | IllegalArgumentException e) {
            figures.completeExceptionally(
                    new IOException("The browser's figures cannot be read: " + e.getMessage(), e));
        }
    }
}
