package org.jeoul.cli;

import java.io.IOException;
import java.io.Writer;
import java.util.HexFormat;

/**
 * Spells out the characters that a terminal would obey, so that no id, text or file name can command one. Inside a JSON
 * string the spelling is an escape, which a parser turns back into the character.
 */
final class EscapingWriter extends Writer {
    private final Writer out;

    EscapingWriter(Writer out) {
        this.out = out;
    }

    /** Whether a character is a control code, or changes the direction of the text after it. */
    private static boolean isControl(int c) {
        return Character.isISOControl(c) || (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }

    @Override
    public void write(char[] chars, int offset, int length) throws IOException {
        int end = offset + length;
        int plain = offset;
        for (int i = offset; i < end; i++) {
            char c = chars[i];
            boolean isLayout = c == '\t' || c == '\n' || (c == '\r' && i + 1 < end && chars[i + 1] == '\n');
            if (isControl(c) && !isLayout) {
                out.write(chars, plain, i - plain);
                out.write("\\u" + HexFormat.of().toHexDigits(c));
                plain = i + 1;
            }
        }
        out.write(chars, plain, end - plain);
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
