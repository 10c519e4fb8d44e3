package dev.agentstore.benchmarks.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** Prints figures as they come, as Markdown tables, and keeps those that have a target for {@code results.json}. */
public final class Report {
    private final PrintStream out = new PrintStream(System.out, true, UTF_8);
    private final StringBuilder printed = new StringBuilder();
    private final List<Result> results = new ArrayList<>();
    private String header = "";

    /** A ratio above 1 means that we are faster. */
    record Result(String workload, String peer, double ratio, double target) {}

    /**
     * Adds a row for each figure.
     *
     * @param figures ours first, then the peers'
     * @param targets the ratio to reach, by peer; other peers are shown for comparison
     */
    public void compare(String workload, List<Figure> figures, Map<String, Double> targets) {
        Figure ours = figures.get(0);
        for (Figure figure : figures) {
            double ratio = Math.floor(figure.nanos() / ours.nanos() * 100) / 100;
            Double target = targets.get(figure.contender());
            if (target != null) {
                results.add(new Result(workload, figure.contender(), ratio, target));
            }
            row(
                    List.of(18, 27, 8, 20, 6, 9, 0),
                    List.of("Workload", "Contender", "Median", "Rounds", "Ratio", "Target", "Note"),
                    List.of(
                            workload,
                            figure.contender(),
                            Figure.format(figure.nanos()),
                            Figure.format(figure.fastest()) + " to " + Figure.format(figure.slowest()),
                            figure.equals(ours) ? "" : String.format(Locale.ROOT, "%.2f", ratio),
                            target == null ? "" : Math.round(target) + (ratio >= target ? " met" : " MISSED"),
                            figure.note()));
        }
    }

    /** Adds a row of timings that have no target. Contenders that a row lacks are left blank. */
    public void time(String what, String input, List<String> columns, List<Figure> figures) {
        List<String> headings = new ArrayList<>(List.of("What", "Input"));
        headings.addAll(columns);
        List<String> cells = new ArrayList<>(List.of(what, input));
        for (String column : columns) {
            cells.add(figures.stream()
                    .filter(figure -> figure.contender().equals(column))
                    .map(figure -> Figure.format(figure.nanos()))
                    .findAny()
                    .orElse(""));
        }
        row(List.of(22, 26, 11), headings, cells);
    }

    public void remark(String text) {
        header = "";
        print("\n" + text);
    }

    public void save(Path directory) throws IOException {
        Files.writeString(directory.resolve("report.md"), printed);
        new JsonMapper().writerWithDefaultPrettyPrinter().writeValue(directory.resolve("results.json"), results);
    }

    private void row(List<Integer> widths, List<String> headings, List<String> cells) {
        if (!line(widths, headings).equals(header)) {
            header = line(widths, headings);
            print("\n" + header + "\n" + header.replaceAll("[^|]", "-"));
        }
        print(line(widths, cells));
    }

    /** The last width also serves the columns after it. */
    private static String line(List<Integer> widths, List<String> cells) {
        StringBuilder line = new StringBuilder("|");
        for (int i = 0; i < cells.size(); i++) {
            int padding =
                    widths.get(Math.min(i, widths.size() - 1)) - cells.get(i).length();
            line.append(' ')
                    .append(cells.get(i))
                    .append(" ".repeat(Math.max(0, padding)))
                    .append(" |");
        }
        return line.toString();
    }

    private void print(String line) {
        out.println(line);
        printed.append(line).append('\n');
    }
}
