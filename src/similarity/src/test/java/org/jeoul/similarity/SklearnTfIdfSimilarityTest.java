package org.jeoul.similarity;

import java.util.List;
import java.util.Random;

public class SklearnTfIdfSimilarityTest extends ContractTestCase {
    @Override
    protected Model randomModel(Random random) {
        Model model = SklearnTfIdfSimilarity.unnormalized()
                .with("min_df", oneOf(random, "1", "2", "0.001"))
                .with("max_df", oneOf(random, "1.0", "0.5", "100"));
        for (String flag : List.of("use_idf", "smooth_idf", "sublinear_tf", "binary")) {
            model = model.with(flag, random.nextBoolean());
        }
        return model;
    }

    public void testOneIsACountAndOnePointZeroAShare() {
        assertEquals(new SklearnTfIdfSimilarity(), Models.parse("sklearn:max_df=1.0"));
        assertEquals("sklearn:max_df=1", Models.parse("sklearn:max_df=1").toString());
    }
}
