package dev.agentstore.codegen.diff;

import static dev.agentstore.codegen.diff.Verdict.BREAKS_SOURCE;
import static dev.agentstore.codegen.diff.Verdict.BREAKS_WIRE;
import static dev.agentstore.codegen.diff.Verdict.SAFE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.schema.BundledSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The rules whose verdicts no value or compiler can confirm, and how changes are counted and named. */
class ProtocolDiffTest {
    private static final Protocol BASE = Edit.read(Edit.BASE);

    @TempDir
    Path temp;

    static Stream<Arguments> edits() {
        return Stream.of(
                arguments(new Edit(Rule.REVISION_ADDED, "/x-revisions/- = {'id': 'r2'}"), "r2", SAFE),
                arguments(new Edit(Rule.REVISION_REMOVED, "/x-revisions/0"), "r0", BREAKS_WIRE),
                arguments(
                        new Edit(Rule.ROUTE_ADDED, "/methods/2/x-http = {'verb': 'POST', 'path': '/s'}"),
                        "thing/sweep",
                        SAFE),
                arguments(new Edit(Rule.ROUTE_CHANGED, "/methods/0/x-http/path = '/stuff'"), "thing/put", BREAKS_WIRE),
                arguments(new Edit(Rule.ATTRIBUTE_CHANGED, "/methods/1/x-since = 'r1'"), "thing/count", SAFE),
                arguments(new Edit(Rule.ROUTE_REMOVED, "/methods/0/x-http"), "thing/put", BREAKS_WIRE),
                arguments(new Edit(Rule.REPLAY_WITHDRAWN, "/methods/0/x-replay = 'unsafe'"), "thing/put", BREAKS_WIRE),
                arguments(new Edit(Rule.ATTRIBUTE_CHANGED, "/methods/1/x-replay = 'read'"), "thing/count", SAFE),
                arguments(new Edit(Rule.ATTRIBUTE_CHANGED, "/x-errors/0/httpStatus = [404]"), "gone", SAFE),
                arguments(new Edit(Rule.ATTRIBUTE_CHANGED, "/x-errors/0/retryable = [true]"), "gone", SAFE),
                arguments(new Edit(Rule.JAVA_NAME_CHANGED, "/x-errors/0/x-java-name = 'LOST'"), "gone", BREAKS_SOURCE),
                arguments(new Edit(Rule.ATTRIBUTE_CHANGED, "/x-revisions/0/released = true"), "r0", SAFE),
                arguments(new Edit(Rule.ATTRIBUTE_CHANGED, "/methods/1/x-slow = true"), "thing/count", SAFE),
                arguments(
                        new Edit(Rule.ATTRIBUTE_CHANGED, "/methods/1/x-unknown-params = 'allow'"), "thing/count", SAFE),
                arguments(
                        new Edit(Rule.TYPE_WIDENED, "/x-notifications/0/params = {}"),
                        "thing/changed.params",
                        BREAKS_WIRE),
                arguments(new Edit(Rule.NOTIFICATION_REMOVED, "/x-notifications/0"), "thing/changed", BREAKS_WIRE),
                arguments(
                        new Edit(Rule.DEFAULT_CHANGED, "@/properties/size/default = 2").on("In"),
                        "In.size",
                        BREAKS_WIRE),
                arguments(new Edit(Rule.DEFAULT_CHANGED, "@/properties/size/default = 2").on("Out"), "Out.size", SAFE),
                arguments(new Edit(Rule.TYPE_ADDED, "@Spare = {'enum': ['a', 'b']}").on("In"), "InSpare", SAFE),
                arguments(
                        new Edit(Rule.CONSTRAINT_TIGHTENED, "/methods/1/params/0/schema/pattern = '^a'"),
                        "thing/count.params.shelf",
                        BREAKS_WIRE),
                arguments(
                        new Edit(Rule.JAVA_NAME_CHANGED, "/x-notifications/0/x-java-name = 'moved'"),
                        "thing/changed",
                        BREAKS_SOURCE));
    }

    @ParameterizedTest
    @MethodSource("edits")
    void oneEditIsOneChange(Edit edit, String subject, Verdict verdict) throws IOException {
        assertThat(changesBy(edit))
                .extracting(Change::rule, Change::subject, Change::verdict)
                .containsExactly(tuple(edit.rule(), subject, verdict));
    }

    static Stream<Arguments> additions() {
        String method = "/methods/- = {'name': 'thing/new', 'params': [], 'result': {'name': 'r', 'schema': {}}}";
        String member = "@/properties/fresh = {'type': 'string'}";
        String since = "@/properties/fresh/x-since = 'r2'";
        String required = "@/required/- = 'fresh'";
        String value = "@Colour/enum/- = 'blue'";
        return Stream.of(
                arguments("In", List.of(method), List.of("thing/new")),
                arguments("In", List.of(method, "/methods/3/x-since = 'r2'"), List.of()),
                arguments("In", List.of(member), List.of("In.fresh")),
                arguments("In", List.of(member, since), List.of()),
                arguments("In", List.of(value), List.of("InColour.blue")),
                arguments("Out", List.of(member, required), List.of("Out.fresh")),
                arguments("Out", List.of(member, required, since), List.of()),
                arguments("Out", List.of(member), List.of()),
                arguments("Out", List.of(value), List.of()));
    }

    @ParameterizedTest
    @MethodSource("additions")
    void aBumpMustDateWhatOlderServersWouldFailOn(String side, List<String> steps, List<String> undated)
            throws IOException {
        List<String> bump = Stream.concat(Stream.of("/x-revisions/- = {'id': 'r2'}"), steps.stream())
                .toList();

        assertThat(changesBy(new Edit(Rule.SINCE_MISSING, bump).on(side)))
                .filteredOn(change -> change.verdict() != SAFE)
                .allSatisfy(change -> assertThat(change.message()).endsWith("\"x-since\": \"r2\""))
                .extracting(Change::subject)
                .isEqualTo(undated);
        // Without a new revision, the edit corrects what the schema says of the old ones.
        assertThat(changesBy(new Edit(Rule.SINCE_MISSING, steps.get(0)).on(side)))
                .extracting(Change::verdict)
                .containsExactly(SAFE);
    }

    @Test
    void aTypeThatTravelsBothWaysAnswersToBoth() throws IOException {
        Edit both = new Edit(Rule.TYPE_REMOVED, "/methods/0/result/schema/$ref = '#@'").on("In");
        Protocol before = Edit.read(both.writeTo(temp));
        Edit stricter = new Edit(Rule.MEMBER_MADE_REQUIRED, both.steps().get(0), "@/required/- = 'label'").on("In");

        assertThat(ProtocolDiff.between(before, Edit.read(stricter.writeTo(temp))))
                .extracting(Change::id, Change::directions, Change::verdict)
                .containsExactly(tuple("member-made-required:In.label", List.of(Direction.values()), BREAKS_WIRE));
    }

    @Test
    void aRouteMayStartToReadAQueryButNotABody() throws IOException {
        String route = "/methods/2/x-http = {'verb': 'POST', 'path': '/sweep'}";
        String param = "/methods/2/params/- = {'name': 'limit', 'schema': {'type': 'integer'}}";
        Protocol before = Edit.read(new Edit(Rule.ROUTE_ADDED, route).writeTo(temp));
        Edit query = new Edit(Rule.OPTIONAL_MEMBER_ADDED, route, param, "/methods/2/x-http/params = 'query'");
        Edit body = new Edit(Rule.ROUTE_CHANGED, route, param, "/methods/2/x-http/params = 'body'");

        assertThat(ProtocolDiff.between(before, Edit.read(query.writeTo(temp))))
                .extracting(Change::verdict)
                .containsExactly(SAFE);
        assertThat(ProtocolDiff.between(before, Edit.read(body.writeTo(temp))))
                .extracting(Change::verdict)
                .containsExactly(BREAKS_WIRE, SAFE);
    }

    @Test
    void aClosedTypeLosesItsUnknownMembersOnlyIfItIsNeverReceived() throws IOException {
        Edit closing = new Edit(Rule.ATTRIBUTE_CHANGED, "@Part/additionalProperties = false");

        assertThat(changesBy(closing.on("In"))).extracting(Change::verdict).containsExactly(BREAKS_SOURCE, SAFE);
        assertThat(changesBy(closing.on("Out"))).extracting(Change::verdict).containsExactly(SAFE);
    }

    @Test
    void aRouteIsShownWithThePlaceOfItsParams() throws IOException {
        Edit edit = new Edit(
                Rule.ROUTE_CHANGED,
                "/methods/0/x-http/verb = 'PUT'",
                "/methods/2/x-http = {'verb': 'POST', 'path': '/s'}");

        assertThat(changesBy(edit))
                .extracting(Change::message)
                .containsExactly("POST /things (body) is now PUT /things (body)", "new route POST /s");
    }

    @Test
    void onlyACallThatOldClientsResendCanBeWithdrawn() throws IOException {
        Edit keyed = new Edit(
                Rule.ATTRIBUTE_CHANGED,
                "/methods/1/x-replay = 'keyed'",
                "/methods/1/params/0/x-idempotency-key = true");
        Protocol resending = Edit.read(keyed.writeTo(temp));

        assertThat(ProtocolDiff.between(BASE, resending))
                .extracting(Change::rule)
                .containsExactly(Rule.ATTRIBUTE_CHANGED);
        assertThat(ProtocolDiff.between(resending, BASE))
                .extracting(Change::rule)
                .containsExactly(Rule.REPLAY_WITHDRAWN);
    }

    @Test
    void anEndedMethodLeavesTheWireAndDeletingItLaterBreaksOnlySource() throws IOException {
        String bump = "/x-revisions/- = {'id': 'r2'}";
        Protocol ended = Edit.read(new Edit(Rule.METHOD_REMOVED, bump, "/methods/2/x-until = 'r2'").writeTo(temp));
        Protocol deleted = Edit.read(new Edit(Rule.METHOD_REMOVED, bump, "/methods/2").writeTo(temp));

        assertThat(ProtocolDiff.between(BASE, ended))
                .extracting(Change::id, Change::breaksWire, Change::breaksSource)
                .contains(tuple("method-removed:thing/sweep", true, false));
        assertThat(ProtocolDiff.between(ended, deleted))
                .extracting(Change::id, Change::breaksWire, Change::breaksSource)
                .containsExactly(tuple("method-removed:thing/sweep", false, true));
    }

    @Test
    void twoRenamesAreOneChange() throws IOException {
        Edit twice = new Edit(
                Rule.MEMBER_RENAMED,
                "/x-revisions/- = {'id': 'r2'}",
                "/x-revisions/- = {'id': 'r3'}",
                "@/properties/extra/x-until = 'r2'",
                "@/properties/more = {'x-since': 'r2', 'x-until': 'r3', 'x-renamed-from': 'extra'}",
                "@/properties/rest = {'x-since': 'r3', 'x-renamed-from': 'more'}");

        assertThat(changesBy(twice.on("Out")))
                .filteredOn(change -> change.rule() != Rule.REVISION_ADDED)
                .extracting(Change::id, Change::message, Change::breaksSource)
                .containsExactly(tuple("member-renamed:Out.extra", "extra is now rest", false));
    }

    @Test
    void whatIsGoneIsLocatedInTheOldSchema() throws IOException {
        List<Change> changes = changesBy(new Edit(Rule.TYPE_REMOVED, "@/properties/colour", "@Colour").on("Out"));

        assertThat(changes)
                .extracting(Change::id)
                .containsExactly("type-removed:OutColour", "optional-member-removed:Out.colour");
        assertThat(changes).allSatisfy(change -> {
            assertThat(change.location().file()).endsWith("base.openrpc.json");
            assertThat(change.verdict()).isEqualTo(BREAKS_SOURCE);
        });
    }

    @Test
    void aNewVersionLabelAndNewWordsAreNoChange() throws IOException {
        Protocol before = Edit.read(new Edit(Rule.REVISION_REMOVED, "/x-revisions").writeTo(temp));
        Edit relabel =
                new Edit(Rule.REVISION_ADDED, "/x-revisions", "/info/version = '2'", "/methods/0/description = 'New'");

        assertThat(ProtocolDiff.between(before, Edit.read(relabel.writeTo(temp))))
                .isEmpty();
    }

    @Test
    void anotherHandshakeBreaksTheWire() throws IOException {
        Path schema = BundledSchema.copyTo(temp);
        Protocol before = Edit.read(schema);
        Files.writeString(schema, Files.readString(schema).replace("\"/ws\"", "\"/socket\""));

        assertThat(ProtocolDiff.between(before, Edit.read(schema)))
                .extracting(Change::id, Change::message, Change::verdict)
                .containsExactly(tuple("connection-changed:x-connection", "changed webSocketPath", BREAKS_WIRE));
    }

    @Test
    void otherDeadConnectionCodesAreSafeButNoConnectionSettingsAreNot() throws IOException {
        Path schema = BundledSchema.copyTo(temp);
        Protocol before = Edit.read(schema);
        ObjectNode document = JsonMapper.shared().readTree(schema).asObject();

        document.withArray("/x-connection/deadConnectionCodes").add("evicted");
        assertThat(ProtocolDiff.between(before, Edit.read(Files.writeString(schema, document.toString()))))
                .extracting(Change::id, change -> change.location().line())
                .containsExactly(tuple("attribute-changed:x-connection", 1));

        document.remove("x-connection");
        assertThat(ProtocolDiff.between(before, Edit.read(Files.writeString(schema, document.toString()))))
                .extracting(Change::id, Change::breaksWire, Change::breaksSource)
                .containsExactly(tuple("connection-changed:x-connection", true, true));
    }

    @Test
    void theManualListsEveryRuleWithItsDirections() throws IOException {
        List<String> manual = Files.readAllLines(Path.of("../docs/protocol-bumps.md"));

        assertThat(Arrays.asList(Rule.values())).allSatisfy(rule -> {
            boolean request = rule.breaksWire(Direction.REQUEST);
            boolean reply = rule.breaksWire(Direction.REPLY);
            String row =
                    request && reply ? "| Both ways" : request ? "| In requests" : reply ? "| In replies" : "| Never";
            assertThat(manual).anyMatch(line -> line.startsWith(row) && line.contains("`" + rule.id() + "`"));
        });
    }

    private List<Change> changesBy(Edit edit) throws IOException {
        return ProtocolDiff.between(BASE, Edit.read(edit.writeTo(temp)));
    }
}
