package bundlescope.ui.code;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/// The places where a phrase occurs in a text, in any case.
final class TextSearch {
    /// More matches than anyone steps through. It bounds the work for a one-letter phrase in a huge text.
    static final int MOST_MATCHES = 10_000;

    private final int[] starts;

    TextSearch(String text, String phrase) {
        starts = phrase.isEmpty()
                ? new int[0]
                : Pattern.compile(phrase, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
                        .matcher(text)
                        .results()
                        .limit(MOST_MATCHES)
                        .mapToInt(MatchResult::start)
                        .toArray();
    }

    int count() {
        return starts.length;
    }

    int start(int match) {
        return starts[match];
    }

    /// The first match at or after `offset`, going round at the end.
    int next(int offset) {
        for (int match = 0; match < starts.length; match++) {
            if (starts[match] >= offset) {
                return match;
            }
        }
        return 0;
    }

    /// The last match before `offset`, going round at the start.
    int previous(int offset) {
        return Math.floorMod(next(offset) - 1, starts.length);
    }
}
