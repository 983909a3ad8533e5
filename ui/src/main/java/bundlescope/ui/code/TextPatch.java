package bundlescope.ui.code;

/// The one replacement that turns a text into another, so that the caret and the scroll position stay put.
record TextPatch(int start, int end, String inserted) {
    static TextPatch between(String before, String after) {
        int shorter = Math.min(before.length(), after.length());
        int head = 0;
        while (head < shorter && before.charAt(head) == after.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (tail < shorter - head
                && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
            tail++;
        }
        return new TextPatch(head, before.length() - tail, after.substring(head, after.length() - tail));
    }
}
