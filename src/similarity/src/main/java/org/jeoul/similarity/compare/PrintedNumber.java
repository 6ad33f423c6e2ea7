package org.jeoul.similarity.compare;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number as somebody printed it. {@code 1.10} stands for whatever rounds to those two decimals; a whole number or a
 * fraction such as {@code 2/4} is exact. Digits beyond a float's are not held against a score.
 */
public final class PrintedNumber {
    /** Scores are floats, and stock Lucene rounds several times on the way to one. */
    static final double FLOAT_NOISE = 4e-7;

    private static final int MAX_LENGTH = 60;
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+(\\.\\d+)?|\\.\\d+)([eE][+-]?\\d{1,2})?");
    private static final Pattern FRACTION = Pattern.compile("([+-]?\\d+) ?/ ?(0*[1-9]\\d*)");
    private static final MathContext SHOWN_DIGITS = new MathContext(6);

    private final String text;
    private final double value;
    private final int decimals;
    private final boolean exact;

    private PrintedNumber(String text, double value, int decimals, boolean exact) {
        this.text = text;
        this.value = value;
        this.decimals = decimals;
        this.exact = exact;
    }

    /** Reads a decimal, a number with an exponent or a fraction, or throws IllegalArgumentException. */
    public static PrintedNumber parse(String printed) {
        String text =
                Normalizer.normalize(printed, Normalizer.Form.NFKC).strip().replace('−', '-');
        if (text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("a number may have at most " + MAX_LENGTH + " characters");
        }
        Matcher fraction = FRACTION.matcher(text);
        if (fraction.matches()) {
            double value = Double.parseDouble(fraction.group(1)) / Double.parseDouble(fraction.group(2));
            return new PrintedNumber(text, value, 0, true);
        }
        if (!DECIMAL.matcher(text).matches()) {
            String hint = text.contains(",") ? ", with a decimal point and no commas" : "";
            throw new IllegalArgumentException(
                    "'" + printed + "' is not a number: write it like 0.176, 1.5e-3 or 2/4" + hint);
        }
        BigDecimal number = new BigDecimal(text);
        return new PrintedNumber(text, number.doubleValue(), number.scale(), number.scale() == 0);
    }

    /** Writes a computed value to six decimals, or six digits if it is small, without trailing zeros. */
    public static String format(double value) {
        return format(value, 6);
    }

    private static String format(double value, int decimals) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        BigDecimal number = BigDecimal.valueOf(value);
        BigDecimal rounded = Math.abs(value) < 1e-3 || Math.abs(value) > 1e15
                ? number.round(SHOWN_DIGITS)
                : number.setScale(decimals, RoundingMode.HALF_UP);
        return Math.abs(value) > 1e15 || Math.abs(value) < 1e-9
                ? rounded.stripTrailingZeros().toString()
                : rounded.stripTrailingZeros().toPlainString();
    }

    /** Writes a computed value with at least as many decimals as this number has. */
    public String formatLike(double computed) {
        return format(computed, Math.max(6, Math.min(decimals, 9)));
    }

    /** Returns the number's value. */
    public double value() {
        return value;
    }

    /** Whether a computed value could have been printed so. */
    public boolean matches(double computed) {
        return Math.abs(computed - value) <= tolerance();
    }

    /** How far a value may lie from this number. */
    double tolerance() {
        if (exact) {
            return Math.min(0.25, Math.max(1e-12, FLOAT_NOISE * Math.abs(value)));
        }
        // Where rounding dominates, a float's own error must not decide a tie, but may add no more than that.
        double halfUnit = 0.5 * Math.pow(10, -decimals);
        return Math.max(halfUnit + Math.abs(value) * 0x1p-23, FLOAT_NOISE * Math.abs(value));
    }

    boolean isExact() {
        return exact;
    }

    int decimals() {
        return decimals;
    }

    /** How much it says that a formula gives this number. Many formulas give 0, 1 or 1/2. */
    double bits() {
        return exact || value == 0 ? 3 : Math.log(Math.abs(value) / (2 * tolerance())) / Math.log(2);
    }

    /** Whether this is the computed value but for one wrong digit or two neighbours swapped, among four or more. */
    boolean isTypoOf(double computed) {
        if (exact || !Double.isFinite(computed) || computed * value <= 0) {
            return false;
        }
        char[] typed = digits(value);
        char[] meant = digits(computed);
        if (typed.length < 4 || typed.length != meant.length) {
            return false;
        }
        int at = Arrays.mismatch(typed, meant);
        if (at < 0) {
            return false;
        }
        if (at + 1 < typed.length && typed[at] == meant[at + 1] && typed[at + 1] == meant[at]) {
            typed[at + 1] = meant[at + 1];
        }
        typed[at] = meant[at];
        return Arrays.equals(typed, meant);
    }

    private char[] digits(double number) {
        return BigDecimal.valueOf(number)
                .setScale(decimals, RoundingMode.HALF_UP)
                .unscaledValue()
                .toString()
                .toCharArray();
    }

    /** Returns the number as it was printed. */
    @Override
    public String toString() {
        return text;
    }
}
