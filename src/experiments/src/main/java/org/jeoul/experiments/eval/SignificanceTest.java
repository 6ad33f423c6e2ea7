package org.jeoul.experiments.eval;

/** How to tell whether two systems differ by more than chance. Both tests are paired by query, and two-sided. */
public enum SignificanceTest {
    /** Student's t-test. */
    T("paired t-test"),
    /** Fisher's randomization test, which assumes nothing about the distribution of the differences. */
    RANDOMIZATION("paired randomization test");

    private final String description;

    SignificanceTest(String description) {
        this.description = description;
    }

    /** The test's name, for the note under a table. */
    public String description() {
        return description;
    }
}
