package dev.agentstore.benchmarks.harness;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Lets contenders take turns, in a new order each round, so that what else the machine does falls on all alike. */
public record Rounds(int warmUp, int measured, Duration turn) {

    /** Rounds for work that is done once a turn. */
    public static Rounds ofOneShot(int warmUp, int measured) {
        return new Rounds(warmUp, measured, Duration.ZERO);
    }

    /** Returns a figure for each contender, in their order. */
    public List<Figure> run(List<Contender> contenders) throws Exception {
        Map<String, List<Double>> nanos = new LinkedHashMap<>();
        contenders.forEach(contender -> nanos.put(contender.name(), new ArrayList<>()));
        List<Contender> order = new ArrayList<>(contenders);
        Random random = new Random(1);
        for (int round = -warmUp; round < measured; round++) {
            Collections.shuffle(order, random);
            for (Contender contender : order) {
                double taken = contender.turn().take(turn).nanos();
                if (round >= 0) {
                    nanos.computeIfAbsent(contender.name(), name -> new ArrayList<>())
                            .add(taken);
                }
            }
        }
        return nanos.entrySet().stream()
                .map(entry -> figure(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static Figure figure(String contender, List<Double> rounds) {
        DoubleSummaryStatistics range =
                rounds.stream().mapToDouble(Double::doubleValue).summaryStatistics();
        double median =
                Sample.median(rounds.stream().mapToDouble(Double::doubleValue).toArray());
        return new Figure(contender, median, range.getMin(), range.getMax(), "");
    }
}
