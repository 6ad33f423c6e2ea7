package org.jeoul.opensearch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jeoul.engine.TextType;
import org.opensearch.common.xcontent.XContentHelper;
import org.opensearch.common.xcontent.json.JsonXContent;
import org.opensearch.common.xcontent.support.XContentMapValues;
import org.opensearch.core.xcontent.XContentBuilder;
import org.opensearch.index.mapper.FieldMapper;
import org.opensearch.index.mapper.Mapper;
import org.opensearch.index.mapper.ParseContext;
import org.opensearch.index.mapper.TextFieldMapper;

/** The field type {@link TextType}. It wraps the engine's {@code text}, and so has all of its parameters. */
final class JeoulTextMapper extends FieldMapper {
    private final FieldMapper text;
    private final List<EvidenceMapper> evidence;

    private JeoulTextMapper(FieldMapper text) {
        super(
                text.simpleName(),
                TextFieldMapper.Defaults.FIELD_TYPE,
                text.fieldType(),
                text.multiFields(),
                text.copyTo());
        TextType.check(
                name(), fieldType().isSearchable(), AnalysisParts.of(fieldType().indexAnalyzer()));
        this.text = text;
        this.evidence = TextType.EVIDENCE.stream()
                .map(kind -> new EvidenceMapper(kind, text.fieldType()))
                .toList();
    }

    static Mapper.Builder<?> parseMapping(
            String name, Map<String, Object> parameters, TypeParser.ParserContext context) {
        TextType.addDefaults(
                parameters, AnalysisParts.of(context.getIndexAnalyzers().getDefaultIndexAnalyzer()));
        return new Wrapping(TextFieldMapper.PARSER.parse(name, parameters, context));
    }

    @Override
    public void parse(ParseContext context) throws IOException {
        text.parse(context);
        for (EvidenceMapper subfield : evidence) {
            subfield.parse(context);
        }
    }

    @Override
    protected void parseCreateField(ParseContext context) {
        throw new AssertionError("parse has no use for it");
    }

    @Override
    public Iterator<Mapper> iterator() {
        List<Mapper> subfields = new ArrayList<>(evidence);
        text.forEach(subfields::add);
        return subfields.iterator();
    }

    @Override
    public FieldMapper merge(Mapper other) {
        return other instanceof JeoulTextMapper ours ? new JeoulTextMapper(text.merge(ours.text)) : super.merge(other);
    }

    @Override
    protected void mergeOptions(FieldMapper other, List<String> conflicts) {
        // Only another type gets here, and is refused.
    }

    @Override
    protected void doXContentBody(XContentBuilder json, boolean includeDefaults, Params params) throws IOException {
        String asText = text.toXContent(JsonXContent.contentBuilder().startObject(), params)
                .endObject()
                .toString();
        Map<String, Object> parameters = XContentMapValues.nodeMapValue(
                XContentHelper.convertToMap(JsonXContent.jsonXContent, asText, true)
                        .get(simpleName()),
                name());
        parameters.put("type", contentType());
        json.mapContents(parameters);
    }

    @Override
    protected String contentType() {
        return TextType.NAME;
    }

    private static final class Wrapping extends Mapper.Builder<Wrapping> {
        private final Mapper.Builder<?> text;

        Wrapping(Mapper.Builder<?> text) {
            super(text.name());
            this.text = text;
        }

        @Override
        public JeoulTextMapper build(BuilderContext context) {
            return new JeoulTextMapper((FieldMapper) text.build(context));
        }
    }
}
