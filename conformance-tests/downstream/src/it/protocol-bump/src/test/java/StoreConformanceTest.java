import dev.agentstore.testkit.conformance.*;
import dev.agentstore.testkit.schema.*;
import java.nio.file.*;
import java.util.stream.*;
import org.junit.jupiter.api.*;

// FROM THE PAGE
