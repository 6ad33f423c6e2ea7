package org.jeoul.engines;

class Elasticsearch9Test extends EngineTest implements FastPathTests, UpgradeTests {
    @Override
    public Engine engine() {
        return Engine.ELASTICSEARCH9;
    }
}
