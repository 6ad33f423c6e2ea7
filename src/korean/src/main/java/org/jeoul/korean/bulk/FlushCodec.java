package org.jeoul.korean.bulk;

import java.io.IOException;
import java.util.function.UnaryOperator;
import org.apache.lucene.codecs.Codec;
import org.apache.lucene.codecs.FieldsConsumer;
import org.apache.lucene.codecs.FieldsProducer;
import org.apache.lucene.codecs.FilterCodec;
import org.apache.lucene.codecs.NormsProducer;
import org.apache.lucene.codecs.PostingsFormat;
import org.apache.lucene.index.Fields;
import org.apache.lucene.index.MergeState;
import org.apache.lucene.index.SegmentReadState;
import org.apache.lucene.index.SegmentWriteState;

/** Lets a function replace the postings that are flushed. The files, and the codec's name in them, are the delegate's. */
public final class FlushCodec extends FilterCodec {
    private final UnaryOperator<Fields> replacement;

    public FlushCodec(Codec delegate, UnaryOperator<Fields> replacement) {
        super(delegate.getName(), delegate);
        this.replacement = replacement;
    }

    @Override
    public PostingsFormat postingsFormat() {
        PostingsFormat format = delegate.postingsFormat();
        return new PostingsFormat(format.getName()) {
            @Override
            public FieldsConsumer fieldsConsumer(SegmentWriteState state) throws IOException {
                return new Replacing(format.fieldsConsumer(state));
            }

            @Override
            public FieldsProducer fieldsProducer(SegmentReadState state) throws IOException {
                return format.fieldsProducer(state);
            }
        };
    }

    private final class Replacing extends FieldsConsumer {
        private final FieldsConsumer consumer;

        Replacing(FieldsConsumer consumer) {
            this.consumer = consumer;
        }

        @Override
        public void write(Fields fields, NormsProducer norms) throws IOException {
            consumer.write(replacement.apply(fields), norms);
        }

        @Override
        public void merge(MergeState state, NormsProducer norms) throws IOException {
            consumer.merge(state, norms);
        }

        @Override
        public void close() throws IOException {
            consumer.close();
        }
    }
}
