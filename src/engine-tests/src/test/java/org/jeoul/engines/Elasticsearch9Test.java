package org.jeoul.engines;

class Elasticsearch9Test extends EngineTest {
    @Override
    public Engine engine() {
        return Engine.ELASTICSEARCH9;
    }
}
