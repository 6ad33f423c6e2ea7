package org.jeoul.engines;

class Elasticsearch8Test extends EngineTest implements UpgradeTests {
    @Override
    public Engine engine() {
        return Engine.ELASTICSEARCH8;
    }
}
