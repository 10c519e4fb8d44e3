package dev.agentstore.examples;

import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.run.Run;
import dev.agentstore.protocol.method.RunsMethods;
import dev.agentstore.protocol.model.RunView;
import java.time.Duration;

/** Starts a run, answers the questions that it asks, and waits for its end. */
public final class ApproveRun {
    private ApproveRun() {}

    /** Takes no arguments. */
    public static void main(String[] args) {
        ExampleServer.withClient(ApproveRun::run);
    }

    static void run(AppServerClient client) {
        client.store().install("experts", "frontend-backend-experts");
        // The part in brackets makes a scripted model ask; a real one decides for itself.
        Run run =
                client.runs().start("frontend-backend-experts", "Generate a todo REST API [ask:May I add a database?]");

        if (client.supports(RunsMethods.ANSWER_DECISION)) {
            run.onApproval(request -> {
                System.out.println("Asked: " + request.question());
                return "Approved, continue";
            });
        } else {
            System.out.println("Revision " + client.revision() + " takes no answers, so the run goes on alone.");
        }
        RunView result = run.await(Duration.ofMinutes(10));
        System.out.println(result.status() + ": " + result.summary());
    }
}
