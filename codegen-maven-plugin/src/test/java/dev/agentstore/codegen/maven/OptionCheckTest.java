package dev.agentstore.codegen.maven;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringReader;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.descriptor.Parameter;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.junit.jupiter.api.Test;

class OptionCheckTest {
    @Test
    void theOptionsOfAnyGoalPass() throws Exception {
        PluginDescriptor plugin = configured("<schema/>", "<baseline/><schema/>");

        assertThatCode(() -> OptionCheck.require(plugin)).doesNotThrowAnyException();
    }

    @Test
    void aMisspeltOptionIsRefusedOnThePluginAndOnAnExecution() {
        assertThatThrownBy(() -> OptionCheck.require(configured("<shema/>", "")))
                .hasMessageStartingWith("<shema> is not an option of this plugin. Did you mean \"schema\"?");
        assertThatThrownBy(() -> OptionCheck.require(configured("", "<schema/><baseLine/>")))
                .hasMessageContaining("Did you mean \"baseline\"?");
    }

    /** The plugin as Maven describes it, with these options in its own configuration and in an execution's. */
    private static PluginDescriptor configured(String shared, String ofExecution) throws Exception {
        PluginExecution execution = new PluginExecution();
        execution.setConfiguration(configuration(ofExecution));
        Plugin declared = new Plugin();
        declared.setConfiguration(configuration(shared));
        declared.addExecution(execution);
        PluginDescriptor plugin = new PluginDescriptor();
        plugin.setPlugin(declared);
        addGoal(plugin, "generate", "schema");
        addGoal(plugin, "diff", "baseline");
        return plugin;
    }

    private static void addGoal(PluginDescriptor plugin, String name, String option) throws Exception {
        Parameter parameter = new Parameter();
        parameter.setName(option);
        MojoDescriptor goal = new MojoDescriptor();
        goal.setPluginDescriptor(plugin);
        goal.setGoal(name);
        goal.addParameter(parameter);
        plugin.addMojo(goal);
    }

    private static Xpp3Dom configuration(String options) throws Exception {
        return Xpp3DomBuilder.build(new StringReader("<configuration>" + options + "</configuration>"));
    }
}
