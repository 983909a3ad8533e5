package bundlescope.wgsl.source;

import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Finds the word that a misspelt one was probably meant to be.
public final class Spelling {
    private static final int LONGEST_WORD = 40;
    private static final int MOST_EDITS = 2;

    private Spelling() {}

    /// Like [#suggest], for a name of the language, which may be spelt as another language has it.
    public static String suggestForLanguage(String word, Stream<String> candidates) {
        String advice = ForeignNames.advise(word);
        return advice.isEmpty() ? suggest(word, candidates) : advice;
    }

    /// `; did you mean 'word'?`, or nothing if no candidate is close.
    public static String suggest(String word, Stream<String> candidates) {
        if (word.length() > LONGEST_WORD) {
            return "";
        }
        int allowed = Math.min(MOST_EDITS, word.length() / 3);
        return candidates
                .filter(candidate -> Math.abs(candidate.length() - word.length()) <= allowed)
                .filter(candidate -> !candidate.equals(word) && distance(word, candidate) <= allowed)
                .min(Comparator.<String>comparingInt(candidate -> distance(word, candidate))
                        .thenComparing(Comparator.naturalOrder()))
                .map(candidate -> "; did you mean '" + candidate + "'?")
                .orElse("");
    }

    private static int distance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < to.length(); j++) {
                int replaced = diagonal + (from.charAt(i) == to.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replaced, Math.min(row[j], diagonal) + 1);
            }
        }
        return row[to.length()];
    }
}
