package org.jeoul.search.fusion;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.lucene.index.FieldInfo;
import org.apache.lucene.index.FieldInfos;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.jspecify.annotations.Nullable;

/**
 * Finds the part of a keyword query that says which documents may be returned at all, as opposed to which are relevant:
 * its filters, its exclusions, and the required clauses that search no full-text field.
 */
final class Restrictions {
    private final IndexSearcher searcher;
    private final FieldInfos fields;

    Restrictions(IndexSearcher searcher) {
        this.searcher = searcher;
        this.fields = FieldInfos.getMergedFieldInfos(searcher.getIndexReader());
    }

    /** Returns a filter that every hit of the query passes, or null if the query restricts nothing. */
    @Nullable
    Query of(Query query) throws IOException {
        return of(query, false);
    }

    /** Takes whether the query is, or stands in, a required clause. */
    private @Nullable Query of(Query query, boolean required) throws IOException {
        return switch (query) {
            case BooleanQuery bool -> of(bool, required);
            case BoostQuery boosted -> of(boosted.getQuery(), required);
            case DisjunctionMaxQuery best -> anyOf(best.getDisjuncts(), required);
            default -> ofOther(query, required);
        };
    }

    private @Nullable Query of(BooleanQuery query, boolean required) throws IOException {
        List<BooleanClause> restrictions = new ArrayList<>();
        for (BooleanClause clause : query) {
            Query restriction = switch (clause.occur()) {
                case FILTER, MUST_NOT -> clause.query();
                case MUST -> of(clause.query(), true);
                case SHOULD -> null;
            };
            if (restriction != null) {
                restrictions.add(new BooleanClause(restriction, clause.isProhibited() ? Occur.MUST_NOT : Occur.FILTER));
            }
        }
        boolean needsOptional = query.getMinimumNumberShouldMatch() > 0
                || query.clauses().stream().noneMatch(BooleanClause::isRequired);
        Query shared = needsOptional ? anyOf(query.getClauses(Occur.SHOULD), required) : null;
        if (shared != null) {
            restrictions.add(new BooleanClause(shared, Occur.FILTER));
        }
        if (restrictions.isEmpty()) {
            return null;
        }
        if (restrictions.stream().allMatch(BooleanClause::isProhibited)) {
            restrictions.add(new BooleanClause(MatchAllDocsQuery.INSTANCE, Occur.FILTER));
        }
        return new BooleanQuery.Builder().add(restrictions).build();
    }

    /** Alternatives restrict only if each of them does. */
    private @Nullable Query anyOf(Collection<Query> alternatives, boolean required) throws IOException {
        BooleanQuery.Builder any = new BooleanQuery.Builder();
        for (Query alternative : alternatives) {
            Query restriction = of(alternative, required);
            if (restriction == null) {
                return null;
            }
            any.add(restriction, Occur.SHOULD);
        }
        return alternatives.isEmpty() ? null : any.build();
    }

    private @Nullable Query ofOther(Query query, boolean required) throws IOException {
        Outline outline = new Outline();
        query.visit(outline);
        if (outline.wrapped != null) {
            return of(outline.wrapped, required);
        }
        // Some queries, such as a drill-down, show nothing of themselves until they are rewritten.
        Query rewritten = outline.isOpaque && !outline.namesField ? query.rewrite(searcher) : query;
        if (!rewritten.equals(query)) {
            return of(rewritten, required);
        }
        // A text with no words gives a query that matches nothing, and still has nearest neighbours.
        boolean isEmptyText = query instanceof MatchNoDocsQuery || !(outline.namesField || outline.isOpaque);
        return required && !outline.searchesText && !isEmptyText ? query : null;
    }

    /** What a query tells a visitor about itself. */
    private final class Outline extends QueryVisitor {
        private @Nullable Query wrapped;
        private boolean namesField;
        private boolean searchesText;
        private boolean isOpaque;

        @Override
        public QueryVisitor getSubVisitor(Occur occur, Query parent) {
            if (wrapped == null && (parent instanceof BooleanQuery || parent instanceof DisjunctionMaxQuery)) {
                wrapped = parent;
            }
            return wrapped == null ? this : EMPTY_VISITOR;
        }

        @Override
        public boolean acceptField(String field) {
            FieldInfo info = fields.fieldInfo(field);
            namesField = true;
            searchesText |=
                    info != null && (info.hasNorms() || info.getIndexOptions().subsumes(IndexOptions.DOCS_AND_FREQS));
            return false;
        }

        @Override
        public void visitLeaf(Query query) {
            isOpaque = true;
        }
    }
}
