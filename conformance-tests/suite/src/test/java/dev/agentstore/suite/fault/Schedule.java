package dev.agentstore.suite.fault;

import static net.jqwik.api.Arbitraries.frequency;
import static net.jqwik.api.Arbitraries.frequencyOf;
import static net.jqwik.api.Arbitraries.integers;
import static net.jqwik.api.Combinators.combine;

import dev.agentstore.suite.fault.Step.Kind;
import dev.agentstore.suite.fault.Step.Outage;
import dev.agentstore.suite.fault.Step.User;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Tuple;

/** The life of one client: how it connects, and what then happens. */
record Schedule(Setup setup, List<Step> steps) {

    enum Setup {
        WEB_SOCKET,
        RECONNECTING_WEB_SOCKET,
        HTTP
    }

    static Arbitrary<Schedule> any() {
        Arbitrary<Setup> setup = frequency(
                Tuple.of(1, Setup.WEB_SOCKET), Tuple.of(2, Setup.RECONNECTING_WEB_SOCKET), Tuple.of(1, Setup.HTTP));
        return combine(setup, step().list().ofMinSize(8).ofMaxSize(24)).as(Schedule::new);
    }

    private static Arbitrary<Step> step() {
        Arbitrary<Kind> kind = frequency(
                Tuple.of(2, Kind.READ), Tuple.of(3, Kind.KEYED), Tuple.of(3, Kind.UNSAFE), Tuple.of(1, Kind.SLOW));
        Arbitrary<Step> call = combine(kind, Arbitraries.of(Step.Style.class), Arbitraries.of(500, 500, 30, 2))
                .as(Step.Call::new);
        Arbitrary<Step> mishandle =
                combine(kind, Arbitraries.of(Step.Mishap.class)).as(Step.Mishandle::new);
        Arbitrary<Step> lag = combine(upTo(3), upTo(4)).as(Step.Lag::new);
        Arbitrary<Step> user = frequency(
                Tuple.of(4, User.CANCEL),
                Tuple.of(4, User.INTERRUPT),
                Tuple.of(7, User.FOLLOW_RUN),
                Tuple.of(7, User.FOLLOW_CONVERSATION),
                Tuple.of(2, User.UNFOLLOW),
                Tuple.of(4, User.CONNECT),
                Tuple.of(1, User.CLOSE));
        Arbitrary<Step> outage = frequency(
                Tuple.of(5, Outage.DROP),
                Tuple.of(2, Outage.HALF_OPEN),
                Tuple.of(2, Outage.EXPIRE_IDS),
                Tuple.of(1, Outage.STOP),
                Tuple.of(3, Outage.RESTART));
        return frequencyOf(
                Tuple.of(8, call),
                Tuple.of(3, mishandle),
                Tuple.of(4, upTo(4).<Step>map(Step.Emit::new)),
                Tuple.of(1, lag),
                Tuple.of(4, upTo(20).<Step>map(Step.Pause::new)),
                Tuple.of(6, user),
                Tuple.of(2, outage));
    }

    private static Arbitrary<Integer> upTo(int most) {
        return integers().between(1, most);
    }
}
