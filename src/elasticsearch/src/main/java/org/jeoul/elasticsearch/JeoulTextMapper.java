package org.jeoul.elasticsearch;

import java.io.IOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.elasticsearch.common.collect.Iterators;
import org.elasticsearch.index.analysis.NamedAnalyzer;
import org.elasticsearch.index.mapper.DocumentParserContext;
import org.elasticsearch.index.mapper.FieldMapper;
import org.elasticsearch.index.mapper.Mapper;
import org.elasticsearch.index.mapper.MapperBuilderContext;
import org.elasticsearch.index.mapper.MappingLookup;
import org.elasticsearch.index.mapper.MappingParserContext;
import org.elasticsearch.index.mapper.TextFieldMapper;
import org.elasticsearch.xcontent.XContentBuilder;
import org.jeoul.engine.TextType;
import org.jspecify.annotations.Nullable;

/**
 * The field type {@link TextType}. It wraps the engine's {@code text}, and hands its parameters on. They must be declared
 * here, since Elasticsearch takes no other kind of mapper as a multi-field.
 */
final class JeoulTextMapper extends FieldMapper {
    static final TypeParser PARSER = new TypeParser(Wrapping::new);

    private static final List<String> FIXED = List.of(
            "analyzer",
            "similarity",
            "index",
            "store",
            "norms",
            "index_options",
            "term_vector",
            "position_increment_gap",
            "index_phrases",
            "index_prefixes");
    private static final List<String> UPDATEABLE = List.of(
            "search_analyzer",
            "search_quote_analyzer",
            "fielddata",
            "fielddata_frequency_filter",
            "eager_global_ordinals",
            "meta");

    private final MappingParserContext parsing;
    private final Map<String, Object> parameters;
    private final FieldMapper text;
    private final List<EvidenceMapper> evidence;

    private JeoulTextMapper(
            FieldMapper text, BuilderParams multiFields, Map<String, Object> parameters, MappingParserContext parsing) {
        super(text.leafName(), text.fieldType(), multiFields);
        NamedAnalyzer analyzer = Objects.requireNonNull(text.indexAnalyzers().get(fullPath()));
        TextType.check(fullPath(), fieldType().isSearchable(), AnalysisParts.of(analyzer));
        this.parsing = parsing;
        this.parameters = parameters;
        this.text = text;
        this.evidence = TextType.EVIDENCE.stream()
                .map(kind -> new EvidenceMapper(kind, text.fieldType(), analyzer))
                .toList();
    }

    @Override
    protected void parseCreateField(DocumentParserContext context) throws IOException {
        text.parse(context);
        for (EvidenceMapper subfield : evidence) {
            subfield.parse(context);
        }
    }

    @Override
    public Map<String, NamedAnalyzer> indexAnalyzers() {
        return text.indexAnalyzers();
    }

    @Override
    public Iterator<Mapper> iterator() {
        return Iterators.concat(evidence.iterator(), super.iterator());
    }

    @Override
    protected void doValidate(MappingLookup mappers) {
        text.validate(mappers);
    }

    @Override
    public Builder getMergeBuilder() {
        return new Wrapping(leafName(), parsing).init(this);
    }

    @Override
    protected String contentType() {
        return TextType.NAME;
    }

    private static final class Wrapping extends Builder {
        private final MappingParserContext parsing;
        private final Map<String, Object> defaults = new HashMap<>();
        private final Parameter<?>[] declared;

        Wrapping(String name, MappingParserContext parsing) {
            super(name);
            this.parsing = parsing;
            TextType.addDefaults(
                    defaults, AnalysisParts.of(parsing.getIndexAnalyzers().getDefaultIndexAnalyzer()));
            declared = Stream.concat(FIXED.stream(), UPDATEABLE.stream())
                    .map(this::declare)
                    .toArray(Parameter<?>[]::new);
        }

        private Parameter<@Nullable Object> declare(String name) {
            return new Parameter<@Nullable Object>(
                            name,
                            UPDATEABLE.contains(name),
                            () -> defaults.get(name),
                            (field, context, value) -> copy(value),
                            mapper -> ((JeoulTextMapper) mapper).parameters.get(name),
                            XContentBuilder::field,
                            Objects::toString)
                    .setSerializerCheck((withDefaults, isConfigured, value) -> value != null)
                    .acceptsNull();
        }

        /** Parsers empty the maps that they read. */
        private static @Nullable Object copy(@Nullable Object value) {
            return value instanceof Map<?, ?> map ? new TreeMap<>(map) : value;
        }

        @Override
        protected Parameter<?>[] getParameters() {
            return declared;
        }

        @SuppressWarnings({"MissingOverride", "UnusedMethod", "EffectivelyPrivate"}) // only Elasticsearch 9 asks
        public String contentType() {
            return TextType.NAME;
        }

        @Override
        public JeoulTextMapper build(MapperBuilderContext context) {
            Map<String, Object> parameters = new HashMap<>();
            Map<String, Object> forText = new HashMap<>();
            for (Parameter<?> parameter : declared) {
                if (parameter.get() != null) {
                    parameters.put(parameter.name, parameter.get());
                    forText.put(parameter.name, copy(parameter.get()));
                }
            }
            FieldMapper text =
                    TextFieldMapper.PARSER.parse(leafName(), forText, parsing).build(context);
            return new JeoulTextMapper(text, builderParams(this, context), parameters, parsing);
        }
    }
}
