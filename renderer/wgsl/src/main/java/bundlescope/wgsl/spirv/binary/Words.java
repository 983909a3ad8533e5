package bundlescope.wgsl.spirv.binary;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/// A growing sequence of instructions.
public final class Words {
    /// An instruction's length shares its first word with the opcode.
    private static final int MAX_INSTRUCTION_WORDS = 0xffff;

    private int[] words = new int[32];
    private int size;

    /// The operands `head` followed by the operands `tail`.
    public static int[] join(int[] head, int... tail) {
        int[] joined = Arrays.copyOf(head, head.length + tail.length);
        System.arraycopy(tail, 0, joined, head.length, tail.length);
        return joined;
    }

    /// A string as a literal operand: its bytes and a terminating zero, padded to whole words.
    static int[] literal(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        int[] packed = new int[bytes.length / Integer.BYTES + 1];
        ByteBuffer.wrap(Arrays.copyOf(bytes, packed.length * Integer.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .get(packed);
        return packed;
    }

    void add(Op op, int... operands) {
        int length = operands.length + 1;
        if (length > MAX_INSTRUCTION_WORDS) {
            throw new ShaderLimitException("words in one SPIR-V instruction", MAX_INSTRUCTION_WORDS);
        }
        reserve(length);
        words[size++] = length << 16 | op.code();
        append(operands, operands.length);
    }

    void addAll(Words other) {
        append(other.words, other.size);
    }

    int[] toArray() {
        return Arrays.copyOf(words, size);
    }

    private void append(int[] source, int count) {
        reserve(count);
        System.arraycopy(source, 0, words, size, count);
        size += count;
    }

    private void reserve(int count) {
        if (size + count > words.length) {
            words = Arrays.copyOf(words, Math.max(size + count, 2 * words.length));
        }
    }
}
