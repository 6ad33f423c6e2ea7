package org.jeoul.engines;

class OpenSearch2Test extends EngineTest {
    @Override
    public Engine engine() {
        return Engine.OPENSEARCH2;
    }
}
