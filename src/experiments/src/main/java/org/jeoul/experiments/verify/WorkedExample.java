package org.jeoul.experiments.verify;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jeoul.experiments.verify.ExampleParser.Group;
import org.jeoul.similarity.Model;

/** Documents, a model and the figures that somebody printed for them. {@link Verifiable#read} reads one. */
public final class WorkedExample implements Verifiable {
    /** The findings on figures that share their documents, analyzer and model. The note may be empty. */
    public record Section(String note, Model model, String analyzer, List<Finding> findings) {}

    private final String title;
    private final String source;
    private final List<Group> groups;

    WorkedExample(String title, String source, List<Group> groups) {
        this.title = title;
        this.source = source;
        this.groups = groups;
    }

    /** Empty if the file gives none. */
    public String title() {
        return title;
    }

    /** Where the figures were printed; empty if the file does not say. */
    public String source() {
        return source;
    }

    /** Indexes the documents, checks every figure against the index, and diagnoses the wrong ones. */
    public List<Section> run() throws IOException {
        List<Section> sections = new ArrayList<>();
        try (Indexes indexes = new Indexes()) {
            for (Group group : groups) {
                List<Finding> findings = new GroupCheck(group, indexes).run();
                sections.add(new Section(
                        group.note(), group.model(), group.analysis().name(), findings));
            }
        }
        return sections;
    }
}
