package bundlescope.app.install;

import static java.util.stream.Collectors.joining;

import bundlescope.app.Version;
import bundlescope.app.cli.CommandException;
import bundlescope.app.cli.DeviceOption;
import bundlescope.app.cli.ExitStatus;
import bundlescope.app.cli.Terminal;
import bundlescope.samples.Samples;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.run.Picture;
import bundlescope.vulkan.VulkanAdapter;
import bundlescope.vulkan.device.NoDeviceException;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.AdapterInfo;
import bundlescope.webgpu.core.Capabilities;
import bundlescope.webgpu.type.FeatureName;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/// Tells what this machine has and lacks.
@Command(
        name = "doctor",
        description = {
            "Names this machine's Vulkan devices, draws a test picture, and says what is missing.",
            "The exit status is 1 if something is."
        },
        footer = {"  bundlescope doctor", "  bundlescope doctor --device 1       try another device"})
public final class DoctorCommand implements Callable<Integer> {
    /// The colour in the middle of the sample `triangle`.
    private static final List<Integer> ORANGE = List.of(255, 102, 0, 255);

    @Mixin
    private DeviceOption device = new DeviceOption();

    @Spec
    private @Nullable CommandSpec spec;

    private int problems;

    @Override
    public Integer call() {
        say("Version", Version.number());
        say("System", System.getProperty("os.name") + " " + System.getProperty("os.arch"));
        say(
                "Java",
                Runtime.version() + ", with a heap of up to "
                        + (Runtime.getRuntime().maxMemory() >> 20) + " MiB");
        examineVulkan();
        List<String> lacks = WindowNeeds.missing();
        lacks.forEach(lack -> problem("Window", lack));
        if (lacks.isEmpty()) {
            say("Window", WindowNeeds.hasDisplay() ? "ready" : "there is no display; the commands need none");
        }
        Terminal.of(spec)
                .lines("", problems == 0 ? "\nNothing is missing." : "\n" + Terminal.count(problems, "problem"));
        return problems == 0 ? ExitStatus.AS_EXPECTED : ExitStatus.NOT_AS_EXPECTED;
    }

    private void examineVulkan() {
        try {
            VulkanAdapter.devices().forEach(each -> say("Device", each.toString()));
            try (Adapter adapter = device.open()) {
                examine(adapter);
            }
        } catch (NoDeviceException | CommandException none) {
            problem("Vulkan", none.getMessage() + "\nWithout a device, scenes are validated and nothing is drawn.");
        }
    }

    private void examine(Adapter adapter) {
        AdapterInfo info = adapter.info();
        boolean isSoftware = info.kind() == AdapterInfo.Kind.SOFTWARE;
        say("In use", info.name() + (isSoftware ? ": it draws on the CPU, so its times say little about a GPU" : ""));
        String lacking = Capabilities.KNOWN_FEATURES.stream()
                .filter(feature -> !adapter.features().contains(feature))
                .map(FeatureName::idlName)
                .collect(joining(", "));
        say("Features", lacking.isEmpty() ? "all that Bundlescope has" : "all that Bundlescope has, but " + lacking);
        Report report = Check.in(Mode.NATIVE)
                .run(Samples.named("triangle").orElseThrow().scene(), adapter);
        Picture picture = report.picture();
        if (picture != null
                && picture.rgba(picture.width() / 2, picture.height() / 2).equals(ORANGE)) {
            say("Drawing", "a triangle from a bundle came out right");
        } else {
            problem(
                    "Drawing",
                    Objects.toString(report.trouble(), "the test picture is wrong") + "; try another --device");
        }
    }

    private void problem(String topic, String text) {
        problems++;
        say(topic, "PROBLEM: " + text);
    }

    private void say(String topic, String text) {
        Terminal.of(spec).lines("", "%-10s%s".formatted(topic, text.replace("\n", "\n" + " ".repeat(10))));
    }
}
