package bundlescope.vulkan.bundle;

import bundlescope.vulkan.record.InheritedState;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.type.Mode;
import bundlescope.webgpu.usage.Access;
import java.util.ArrayList;
import java.util.List;

/// Decides, for each stretch of a pass, whether it is written out or runs as a kept secondary command buffer.
///
/// Each secondary costs the GPU a microsecond or two, so small bundles in a row share one. A large bundle has its
/// own, so that a change around it does not record it again. Where a row keeps changing, its middle-sized bundles
/// get their own too, and the rest is replayed.
public final class PassPlanner {
    public static final int LARGE_DRAWS = 512;

    /// The draws that outweigh the cost of a secondary.
    public static final int WORTHWHILE_DRAWS = 32;

    /// So few pieces cost next to nothing, whatever they hold.
    private static final int FEW_PIECES = 8;

    private final SecondaryCache cache;
    private final Mode mode;

    public PassPlanner(SecondaryCache cache, Mode mode) {
        this.cache = cache;
        this.mode = mode;
    }

    public List<Piece> plan(Command.RenderPass pass) {
        List<Piece> pieces = PassCutter.cut(
                pass.commands(),
                InheritedState.initial(pass.targets().width(), pass.targets().height()));
        if (mode != Mode.NATIVE || pass.commands().bundleCalls() == 0) {
            return pieces;
        }
        boolean pays = secondariesPay(pieces);
        List<Piece> plan = new ArrayList<>();
        for (Piece piece : pieces) {
            if (!(piece instanceof Piece.Replayed(BundleRun run, boolean isInQuery))) {
                plan.add(piece);
            } else if (isInQuery || !pays) {
                cache.noteReplay(run, isInQuery ? ReplayReason.OPEN_QUERY : ReplayReason.FRAGMENTED_PASS);
                plan.add(piece);
            } else {
                place(run, plan);
            }
        }
        return plan.size() > 1 && (pass.uses().access() & Access.STORAGE_WRITE) != 0 ? allReplayed(plan) : plan;
    }

    private List<Piece> allReplayed(List<Piece> plan) {
        List<Piece> replayed = new ArrayList<>();
        for (Piece piece : plan) {
            if (piece instanceof Piece.Kept kept) {
                replay(kept.run(), ReplayReason.SHARED_STORAGE, replayed);
            } else {
                replayed.add(piece);
            }
        }
        return replayed;
    }

    private static boolean secondariesPay(List<Piece> pieces) {
        long needed = pieces.size() <= FEW_PIECES ? 0 : (long) pieces.size() * WORTHWHILE_DRAWS / 2;
        for (int i = 0; i < pieces.size() && needed > 0; i++) {
            if (pieces.get(i) instanceof Piece.Replayed(BundleRun run, boolean isInQuery) && !isInQuery) {
                needed -= run.draws();
            }
        }
        return needed <= 0;
    }

    private void place(BundleRun run, List<Piece> plan) {
        Recording whole = cache.find(run);
        if (whole != null) {
            plan.add(new Piece.Kept(run, whole));
            return;
        }
        for (BundleRun part : run.isolate(LARGE_DRAWS)) {
            if (tryToKeep(part, plan)) {
                continue;
            }
            if (part.bundles().length == 1) {
                replay(part, ReplayReason.NEW_STATE, plan);
            } else {
                placeChangingRow(part, plan);
            }
        }
    }

    private void placeChangingRow(BundleRun row, List<Piece> plan) {
        for (BundleRun part : row.isolate(WORTHWHILE_DRAWS)) {
            if (part.bundles().length > 1 || part.draws() < WORTHWHILE_DRAWS) {
                replay(part, ReplayReason.NEW_LIST, plan);
            } else if (!tryToKeep(part, plan)) {
                replay(part, ReplayReason.NEW_STATE, plan);
            }
        }
    }

    private boolean tryToKeep(BundleRun run, List<Piece> plan) {
        Recording recording = cache.obtain(run);
        return recording != null && plan.add(new Piece.Kept(run, recording));
    }

    private void replay(BundleRun run, ReplayReason reason, List<Piece> plan) {
        cache.noteReplay(run, reason);
        plan.add(new Piece.Replayed(run, false));
    }
}
