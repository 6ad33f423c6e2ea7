package org.jeoul.engines;

class OldestOpenSearch3Test extends EngineTest implements FastPathTests, CombinedFieldsTests {
    @Override
    public Engine engine() {
        return Engine.OLDEST_OPENSEARCH3;
    }
}
