package dev.agentstore.codegen.maven;

import dev.agentstore.codegen.problem.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.descriptor.Parameter;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Maven drops an option that no goal has, so a misspelt {@code schema} would quietly mean the bundled one. */
final class OptionCheck {
    private OptionCheck() {}

    static void require(PluginDescriptor plugin) throws MojoFailureException {
        List<ConfigurationContainer> places = new ArrayList<>(plugin.getPlugin().getExecutions());
        places.add(plugin.getPlugin());
        for (ConfigurationContainer place : places) {
            if (place.getConfiguration() instanceof Xpp3Dom configuration) {
                requireKnown(configuration, optionsOf(plugin));
            }
        }
    }

    private static void requireKnown(Xpp3Dom configuration, Set<String> options) throws MojoFailureException {
        for (Xpp3Dom given : configuration.getChildren()) {
            if (!options.contains(given.getName())) {
                throw new MojoFailureException("<" + given.getName() + "> is not an option of this plugin."
                        + Spelling.hint(given.getName(), options) + " For each goal's options, run"
                        + " mvn agent-store:help -Ddetail");
            }
        }
    }

    /** Those of all goals, because goals share a configuration. */
    private static Set<String> optionsOf(PluginDescriptor plugin) {
        Set<String> options = new TreeSet<>();
        for (MojoDescriptor goal : plugin.getMojos()) {
            goal.getParameters().stream()
                    .filter(Parameter::isEditable)
                    .forEach(option -> options.add(option.getName()));
        }
        return options;
    }
}
