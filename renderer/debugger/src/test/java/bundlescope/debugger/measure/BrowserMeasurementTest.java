package bundlescope.debugger.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bundlescope.samples.Samples;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class BrowserMeasurementTest {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    @AutoClose
    private final HttpClient client = HttpClient.newHttpClient();

    @AutoClose
    private final BrowserMeasurement measurement = start();

    BrowserMeasurementTest() throws IOException {}

    private static BrowserMeasurement start() throws IOException {
        return BrowserMeasurement.start(Samples.named("triangle").orElseThrow().scene());
    }

    private HttpResponse<String> get(URI address) throws Exception {
        return client.send(HttpRequest.newBuilder(address).build(), HttpResponse.BodyHandlers.ofString());
    }

    private void post(String body) throws Exception {
        var request = HttpRequest.newBuilder(measurement.address().resolve("figures"))
                .POST(HttpRequest.BodyPublishers.ofString(body));
        client.send(request.build(), HttpResponse.BodyHandlers.discarding());
    }

    @Test
    void servesAnIsolatedPageOnLoopbackUnderARandomPathOnly() throws Exception {
        HttpResponse<String> page = get(measurement.address());

        assertThat(measurement.address()).hasHost("127.0.0.1");
        assertThat(page.body()).contains("await measure(scene, settings)");
        assertThat(page.headers().firstValue("Cross-Origin-Opener-Policy")).hasValue("same-origin");
        assertThat(page.headers().firstValue("Cross-Origin-Embedder-Policy")).hasValue("require-corp");
        assertThat(get(measurement.address().resolve("/")).statusCode()).isEqualTo(404);
        assertThat(get(measurement.address().resolve("other")).statusCode()).isEqualTo(404);
        try (BrowserMeasurement second = start()) {
            assertThat(second.address().getPath())
                    .isNotEqualTo(measurement.address().getPath());
        }
    }

    @Test
    void readsTheFigures() throws Exception {
        post("""
                {"browser": "Mozilla/5.0 Chrome/156.0 Safari/537.36 Edg/155.1", "adapter": "a GPU", "isolated": true,
                 "direct": {"scriptMicros": [9, 1, 5], "frameMicros": [20]},
                 "bundled": {"scriptMicros": [1], "frameMicros": [10]}}""");

        BrowserFigures figures = measurement.figures().get();
        assertThat(figures.browser()).isEqualTo("Edge 155");
        assertThat(figures.direct().script().median()).isEqualTo(5);
        assertThat(figures.bundled().frame().median()).isEqualTo(10);
    }

    @Test
    void figuresThatCannotBeReadAreAFailure() throws Exception {
        post("{\"direct\": 3}");

        assertThat(measurement.figures())
                .failsWithin(PATIENCE)
                .withThrowableOfType(ExecutionException.class)
                .withMessageContaining("cannot be read");
    }

    @Test
    void closingStopsTheServer() {
        measurement.close();

        assertThat(measurement.figures()).isCancelled();
        assertThatThrownBy(() -> get(measurement.address())).isInstanceOf(IOException.class);
    }
}
