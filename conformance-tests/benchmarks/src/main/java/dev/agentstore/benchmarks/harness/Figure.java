package dev.agentstore.benchmarks.harness;

import java.util.Locale;

/**
 * What a contender took, over all rounds.
 *
 * @param nanos the median round
 * @param note what else was seen, or nothing
 */
public record Figure(String contender, double nanos, double fastest, double slowest, String note) {

    /** The figure for one of several equal parts of an operation. */
    public Figure per(int parts) {
        return new Figure(contender, nanos / parts, fastest / parts, slowest / parts, note);
    }

    public Figure noting(String text) {
        return new Figure(contender, nanos, fastest, slowest, text);
    }

    /** A time with three digits and a unit that suits it. */
    public static String format(double nanos) {
        if (nanos >= 999.5e6) {
            return String.format(Locale.ROOT, "%.2f s", nanos / 1e9);
        }
        return nanos >= 999.5e3
                ? String.format(Locale.ROOT, "%.3g ms", nanos / 1e6)
                : String.format(Locale.ROOT, "%.3g µs", nanos / 1e3);
    }
}
