package bundlescope.debugger.browser;

import bundlescope.debugger.capture.CaptureScript;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpHandlers;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.SimpleFileServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/// Serves the test pages, the engines from npm and the capture script, on loopback.
final class Site implements AutoCloseable {
    private final HttpServer server =
            HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);

    Site() throws IOException {
        Path root = Stream.iterate(Path.of("").toAbsolutePath(), folder -> folder != null, Path::getParent)
                .filter(folder -> Files.isDirectory(folder.resolve("node_modules/three")))
                .findFirst()
                .orElseThrow(() -> new AssertionError("The browser tests need `npm ci` in the project's root."));
        Headers script = Headers.of("Content-Type", "text/javascript; charset=utf-8");
        server.createContext(
                "/", SimpleFileServer.createFileHandler(root.resolve("renderer/debugger/src/test/resources/pages")));
        server.createContext("/node_modules/", SimpleFileServer.createFileHandler(root.resolve("node_modules")));
        server.createContext("/capture.js", HttpHandlers.of(200, script, CaptureScript.DEFAULT.text()));
        server.start();
    }

    URI page(String name) {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/" + name);
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
