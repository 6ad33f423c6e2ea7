package org.jeoul.engines;

class Elasticsearch8Test extends EngineTest {
    @Override
    public Engine engine() {
        return Engine.ELASTICSEARCH8;
    }
}
