package org.jeoul.similarity.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.api.Test;

class ExpressionTest {
    private record Sample(String text, double value) {}

    private static double evaluate(String text) {
        return Expression.parse(text).evaluate(symbol -> symbol.equals("k1") ? 1.2 : 7);
    }

    @Test
    void followsTheUsualPrecedence() {
        assertEquals(-5, evaluate("1 - 2 * 3"));
        assertEquals(2, evaluate("8 - 4 - 2"));
        assertEquals(1, evaluate("8 / 4 / 2"));
        assertEquals(-9, evaluate("-3^2"));
        assertEquals(512, evaluate("2^3^2"));
        assertEquals(6, evaluate("log2(8) + log10(100) + log(exp(1))"), 1e-12);
    }

    @Test
    void readsBackRandomExpressions() {
        Random random = new Random(2);
        for (int i = 0; i < 2000; i++) {
            Sample sample = sample(random, 5);
            assertEquals(sample.value, evaluate(sample.text), sample.text);
        }
    }

    private static Sample sample(Random random, int depth) {
        if (depth == 0 || random.nextInt(5) == 0) {
            double number = random.nextInt(1000) / 8.0;
            return random.nextBoolean() ? new Sample("k1", 1.2) : new Sample(Double.toString(number), number);
        }
        Sample x = sample(random, depth - 1);
        Sample y = sample(random, depth - 1);
        return switch (random.nextInt(6)) {
            case 0 -> new Sample("(" + x.text + " + " + y.text + ")", x.value + y.value);
            case 1 -> new Sample("(" + x.text + "-" + y.text + ")", x.value - y.value);
            case 2 -> new Sample("(" + x.text + " * " + y.text + ")", x.value * y.value);
            case 3 -> new Sample("( " + x.text + "/" + y.text + " )", x.value / y.value);
            case 4 -> new Sample("max(" + x.text + ", " + y.text + ")", Math.max(x.value, y.value));
            default -> new Sample("sqrt(" + x.text + ")", Math.sqrt(x.value));
        };
    }

    @Test
    void damagedTextIsReadOrRefused() {
        Random random = new Random(3);
        int refused = 0;
        for (int i = 0; i < 2000; i++) {
            StringBuilder text = new StringBuilder(sample(random, 3).text);
            text.setCharAt(random.nextInt(text.length()), "()+*,. e한".charAt(random.nextInt(9)));
            try {
                evaluate(text.toString());
            } catch (IllegalArgumentException expected) {
                refused++;
            }
        }
        assertTrue(refused > 1000, "only " + refused + " were refused");
    }

    @Test
    void refusesWhatWouldOverflowTheStack() {
        assertThrows(IllegalArgumentException.class, () -> evaluate("(".repeat(900) + "1" + ")".repeat(900)));
        assertThrows(IllegalArgumentException.class, () -> evaluate("1+".repeat(100_000) + "1"));
        assertEquals(1000, evaluate("1+".repeat(999) + "1"));
    }
}
