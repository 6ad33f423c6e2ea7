package org.jeoul.similarity.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PrintedNumberTest {
    @ParameterizedTest
    @CsvSource({
        "0.176, 0.176091, true",
        "0.177, 0.176091, false",
        "1.10, 1.098612, true",
        "1.100, 1.098612, false",
        "0.13, 0.125, true",
        "0.12, 0.125, true",
        "0, -0.124939, false",
        "0.0, 0.04, true",
        "1, 1.4, false",
        "10000000, 10000001, false",
        "2/4, 0.5, true",
        "1/3, 0.33, false",
        "1.76e-1, 0.1761, true",
        "−0.125, -0.124939, true",
        "０.５, 0.5, true",
        "0.8164965809277261, 0.8164966, true",
        "0.8164965809277261, 0.816498, false"
    })
    void matchesToThePrintedDigits(String printed, double value, boolean matches) {
        assertEquals(matches, PrintedNumber.parse(printed).matches(value));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0,176", "1,000", "NaN", "1e999", "1/0", "0x10", "1f", "1.2.3"})
    void refusesWhatIsNotOneNumber(String text) {
        assertThrows(IllegalArgumentException.class, () -> PrintedNumber.parse(text));
    }

    @Test
    void matchesWhatPrintfWritesButNotItsNeighbours() {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            double value = random.nextGaussian() * 3;
            int decimals = 1 + random.nextInt(5);
            PrintedNumber printed = PrintedNumber.parse(String.format(Locale.ROOT, "%." + decimals + "f", value));
            assertTrue(printed.matches(value), printed + " for " + value);
            assertFalse(printed.matches(printed.value() + Math.pow(10, -decimals)), printed.toString());
        }
    }
}
