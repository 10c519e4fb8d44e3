package dev.agentstore.suite.project;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.agentstore");

    /** A rule passes on classes that it never sees. The examples and the benchmarks are no part of the product. */
    @Test
    void theRulesSeeEveryPackage() {
        assertThat(Checkout.packageFolders())
                .map(Checkout::packageName)
                .filteredOn(name -> !name.matches("dev\\.agentstore\\.(examples|benchmarks).*"))
                .isNotEmpty()
                .allMatch(PRODUCT::containPackage);
    }

    /** The test kit must not share a mistake with the generator, and the runtime must serve anyone's generated code. */
    @Test
    void modulesDependOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInAnyPackage("dev.agentstore..")
                .layer("schema")
                .definedBy("dev.agentstore.schema..")
                .layer("runtime")
                .definedBy("dev.agentstore.runtime..")
                .layer("generator")
                .definedBy("dev.agentstore.codegen..")
                .layer("generated")
                .definedBy("dev.agentstore.protocol..")
                .layer("client")
                .definedBy("dev.agentstore.client..")
                .layer("test kit")
                .definedBy("dev.agentstore.testkit..")
                .whereLayer("schema")
                .mayNotAccessAnyLayer()
                .whereLayer("runtime")
                .mayNotAccessAnyLayer()
                .whereLayer("generator")
                .mayOnlyAccessLayers("schema")
                .whereLayer("generated")
                .mayOnlyAccessLayers("runtime")
                .whereLayer("client")
                .mayOnlyAccessLayers("generated", "runtime")
                .whereLayer("test kit")
                .mayOnlyAccessLayers("schema", "runtime")
                .ensureAllClassesAreContainedInArchitecture()
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.agentstore.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void theRuntimeKeepsItsInternalsToItself() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.agentstore.runtime..", "dev.agentstore.client..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.agentstore.runtime.internal..")
                .check(PRODUCT);
    }

    /** Those four would otherwise be written twice. The runtime's module exports them to the client alone. */
    @Test
    void theClientSharesOnlyPlumbingWithTheRuntime() {
        noClasses()
                .that()
                .resideInAPackage("dev.agentstore.client..")
                .should()
                .dependOnClassesThat(resideInAPackage("dev.agentstore.runtime.internal..")
                        .and(not(nameMatching(".*\\.call\\.(Attempts|Backoff|Durations|Workers)"))))
                .check(PRODUCT);
    }

    /** The model holds defaults and bounds as JSON values. An emitter may write those out, but looks nothing up. */
    @Test
    void emittersSeeTheModelAndNoRawJson() {
        Set<String> lookups = Set.of("at", "get", "has", "optional", "path", "properties", "required");
        noClasses()
                .that()
                .resideInAPackage("..codegen.emit..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "..codegen.load..",
                        "..codegen.validate..",
                        "..codegen.link..",
                        "dev.agentstore.schema..",
                        "tools.jackson.databind.json..")
                .orShould()
                .accessTargetWhere(describe(
                        "it looks into a JsonNode",
                        access -> access.getTargetOwner().getPackageName().startsWith("tools.jackson")
                                && lookups.contains(access.getName())))
                .check(PRODUCT);
    }

    @Test
    void onlyTheGoalsKnowMaven() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..codegen.maven..", "..codegen.help..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.maven..")
                .check(PRODUCT);
    }

    @Test
    void everyPackageStatesItsJobAndIsNullMarked() {
        assertThat(Checkout.packageFolders())
                .isNotEmpty()
                .allSatisfy(folder -> assertThat(folder.resolve("package-info.java"))
                        .content()
                        .containsPattern("(?s)/\\*\\*[\\s*]+\\w.*\\..*\\*/\\s*@NullMarked\\s+package "));
    }
}
