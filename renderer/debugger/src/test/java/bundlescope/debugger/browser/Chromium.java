package bundlescope.debugger.browser;

import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonBoolean;
import bundlescope.scene.json.JsonNull;
import bundlescope.scene.json.JsonObject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/// One headless Chromium with WebGPU on SwiftShader, shared by all tests and driven through the DevTools protocol.
/// It is `chromium` on the PATH, or what the variable `CHROMIUM` names.
final class Chromium implements WebSocket.Listener {
    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final String FLAGS = """
            --headless --remote-debugging-port=0 --no-first-run --window-size=500,500 --hide-scrollbars
            --enable-unsafe-webgpu --enable-features=Vulkan --use-vulkan=swiftshader --use-angle=swiftshader
            --use-webgpu-adapter=swiftshader --force-color-profile=srgb --disable-gpu-watchdog
            --disable-features=BackForwardCache,RenderDocument,SpareRendererForSitePerProcess
            --disable-background-networking --disable-component-update --disable-sync --disable-quic
            """;

    private static Chromium shared;

    private final Path profile = Files.createTempDirectory("chromium");
    private final Path downloads = Files.createDirectory(profile.resolve("downloads"));
    private final Map<Integer, CompletableFuture<JsonObject>> replies = new ConcurrentHashMap<>();
    private final List<String> complaints = new CopyOnWriteArrayList<>();
    private final StringBuilder message = new StringBuilder();
    private final WebSocket socket;
    private int lastId;
    private String session;

    private Chromium() throws Exception {
        List<String> command = new ArrayList<>(List.of(System.getenv().getOrDefault("CHROMIUM", "chromium")));
        command.addAll(List.of(FLAGS.strip().split("\\s+")));
        command.add("--user-data-dir=" + profile);
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.add("about:blank");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> end(process)));
        Path portFile = profile.resolve("DevToolsActivePort");
        await(
                "Chromium to start",
                () -> Files.exists(portFile) && Files.readAllLines(portFile).size() == 2);
        URI endpoint = URI.create("ws://127.0.0.1:" + String.join("", Files.readAllLines(portFile)));
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(endpoint, this)
                .join();
        send(
                "Browser.setDownloadBehavior",
                JsonObject.EMPTY.with("behavior", "allow").with("downloadPath", downloads.toString()));
        JsonObject tab = send("Target.createTarget", JsonObject.EMPTY.with("url", "about:blank"));
        session = send("Target.attachToTarget", tab.with("flatten", true)).text("sessionId", "");
        Stream.of("Page", "Runtime", "Log").forEach(domain -> send(domain + ".enable", JsonObject.EMPTY));
    }

    static synchronized Chromium shared() throws Exception {
        if (shared == null) {
            shared = new Chromium();
        }
        return shared;
    }

    /// Goes to the address. The tab is always the same, as a new one costs more than most pages do.
    void open(URI address) {
        open(address, "");
    }

    /// @param first JavaScript that runs before the page's own
    void open(URI address, String first) {
        complaints.clear();
        JsonObject script = send("Page.addScriptToEvaluateOnNewDocument", JsonObject.EMPTY.with("source", first));
        send("Page.navigate", JsonObject.EMPTY.with("url", address.toString()));
        evaluate("0");
        send("Page.removeScriptToEvaluateOnNewDocument", script);
    }

    /// The value of a JavaScript expression in the page, awaited if it is a promise.
    Json evaluate(String expression) {
        JsonObject reply = send(
                "Runtime.evaluate",
                JsonObject.EMPTY
                        .with("expression", expression)
                        .with("returnByValue", true)
                        .with("awaitPromise", true));
        if (reply.has("exceptionDetails")) {
            throw new AssertionError(reply.object("exceptionDetails").toString());
        }
        return Objects.requireNonNullElse(reply.object("result").get("value"), JsonNull.INSTANCE);
    }

    void awaitTrue(String expression) throws Exception {
        await(expression, () -> evaluate("Boolean(" + expression + ")").equals(JsonBoolean.TRUE));
    }

    /// The exceptions that the page did not catch, and the errors of WebGPU that Chromium logged.
    List<String> complaints() {
        return List.copyOf(complaints);
    }

    /// The first canvas as the user sees it, as a PNG.
    byte[] screenshotOfCanvas() {
        Json clip = evaluate("""
                (({ x, y, width, height }) => ({ x, y, width, height, scale: 1 }))(
                  document.querySelector("canvas").getBoundingClientRect())""");
        return Base64.getDecoder()
                .decode(send(
                                "Page.captureScreenshot",
                                JsonObject.EMPTY.with("clip", clip).with("captureBeyondViewport", true))
                        .text("data", ""));
    }

    /// Waits for the page to download that file, and moves it to `target`.
    Path takeDownload(String name, Path target) throws Exception {
        Path file = downloads.resolve(name);
        await("the download of " + name, () -> Files.exists(file) && Files.size(file) > 0);
        return Files.move(file, target, StandardCopyOption.REPLACE_EXISTING);
    }

    private void await(String what, Callable<Boolean> condition) throws Exception {
        Instant end = Instant.now().plus(PATIENCE);
        while (!condition.call()) {
            if (Instant.now().isAfter(end) || complaints.stream().anyMatch(text -> text.startsWith("Uncaught"))) {
                throw new AssertionError("Gave up waiting for " + what + ". The page said: " + complaints);
            }
            Thread.sleep(25);
        }
    }

    private JsonObject send(String method, JsonObject params) {
        CompletableFuture<JsonObject> pending = new CompletableFuture<>();
        replies.put(++lastId, pending);
        JsonObject request =
                JsonObject.EMPTY.with("id", lastId).with("method", method).with("params", params);
        socket.sendText((session == null ? request : request.with("sessionId", session)).toString(), true)
                .join();
        JsonObject reply =
                pending.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
        if (reply.has("error")) {
            throw new AssertionError(method + ": " + reply.object("error"));
        }
        return reply.object("result");
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        message.append(part);
        if (last) {
            receive((JsonObject) Json.parse(message.toString()));
            message.setLength(0);
        }
        from.request(1);
        return null;
    }

    private void receive(JsonObject received) {
        JsonObject params = received.object("params");
        if (received.has("id")) {
            replies.remove((int) received.number("id", 0)).complete(received);
        } else if (params.has("exceptionDetails")) {
            complaints.add("Uncaught "
                    + params.object("exceptionDetails").object("exception").text("description", ""));
        } else if (params.object("entry").text("source", "").equals("rendering")) {
            complaints.add(params.object("entry").text("text", ""));
        }
    }

    private void end(Process process) {
        List<ProcessHandle> all = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
        all.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
        try (Stream<Path> files = Files.walk(profile)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
