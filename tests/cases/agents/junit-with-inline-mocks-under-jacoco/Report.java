import java.io.File;
import org.jacoco.core.analysis.*;
import org.jacoco.core.tools.ExecFileLoader;

/** Prints how many of each line's instructions and branches have run. */
public class Report {
    public static void main(String[] names) throws Exception {
        ExecFileLoader data = new ExecFileLoader();
        data.load(new File("jacoco.exec"));
        for (String name : names) {
            CoverageBuilder builder = new CoverageBuilder();
            new Analyzer(data.getExecutionDataStore(), builder).analyzeAll(new File("out", name + ".class"));
            IClassCoverage coverage = builder.getClasses().iterator().next();
            for (int number = coverage.getFirstLine(); number <= coverage.getLastLine(); number++) {
                ILine line = coverage.getLine(number);
                if (line.getStatus() == ICounter.EMPTY) continue;
                System.out.println(name + ":" + number + " " + share(line.getInstructionCounter()) + " " + share(line.getBranchCounter()));
            }
        }
    }

    static String share(ICounter counter) { return counter.getCoveredCount() + "/" + counter.getTotalCount(); }
}
