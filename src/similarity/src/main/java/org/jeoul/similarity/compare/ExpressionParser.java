package org.jeoul.similarity.compare;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jeoul.similarity.compare.Expression.Operation;

/** Reads {@code + - * / ^}, brackets, numbers, symbols and the usual functions, by recursive descent. */
final class ExpressionParser {
    /** These two bound the recursion of parsing and of evaluating. */
    static final int MAX_LENGTH = 2_000;

    static final int MAX_NESTING = 50;

    private static final Pattern NUMBER = Pattern.compile("\\d++(\\.\\d++)?([eE][+-]?\\d++)?");
    private static final Pattern NAME = Pattern.compile("(?:Math\\.)?([\\p{L}_][\\p{L}\\d_]*+)");

    private final String text;
    private final Set<String> symbols = new LinkedHashSet<>();
    private int position;
    private int depth;

    ExpressionParser(String text) {
        this.text = text;
    }

    Expression parse() {
        if (text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("a formula may have at most " + MAX_LENGTH + " characters");
        }
        Operation operation = sum();
        skipSpaces();
        if (position < text.length()) {
            throw error("an operator");
        }
        return new Expression(text, symbols, operation);
    }

    private Operation sum() {
        Operation result = product();
        while (true) {
            if (take('+')) {
                result = binary(result, product(), (x, y) -> x + y);
            } else if (take('-')) {
                result = binary(result, product(), (x, y) -> x - y);
            } else {
                return result;
            }
        }
    }

    private Operation product() {
        Operation result = signed();
        while (true) {
            if (take('*')) {
                result = binary(result, signed(), (x, y) -> x * y);
            } else if (take('/')) {
                result = binary(result, signed(), (x, y) -> x / y);
            } else {
                return result;
            }
        }
    }

    private Operation signed() {
        if (++depth > MAX_NESTING) {
            throw new IllegalArgumentException("a formula may nest at most " + MAX_NESTING + " levels");
        }
        Operation result = take('-') ? unary(signed(), x -> -x) : power();
        depth--;
        return result;
    }

    private Operation power() {
        Operation base = operand();
        return take('^') ? binary(base, signed(), Math::pow) : base;
    }

    private Operation operand() {
        if (take('(')) {
            Operation inner = sum();
            expect(')');
            return inner;
        }
        Matcher number = NUMBER.matcher(text).region(position, text.length());
        if (number.lookingAt()) {
            position = number.end();
            double value = Double.parseDouble(number.group());
            return scope -> value;
        }
        Matcher name = NAME.matcher(text).region(position, text.length());
        if (!name.lookingAt()) {
            throw error("a number, a symbol or a bracket");
        }
        position = name.end();
        String symbol = name.group(1);
        if (take('(')) {
            return call(symbol);
        }
        symbols.add(symbol);
        return scope -> scope.value(symbol);
    }

    private Operation call(String function) {
        List<Operation> arguments = new ArrayList<>();
        do {
            arguments.add(sum());
        } while (take(','));
        expect(')');
        Operation first = arguments.get(0);
        Operation last = arguments.get(arguments.size() - 1);
        return switch (function + "/" + arguments.size()) {
            case "log/1" -> scope -> scope.log(first.apply(scope));
            case "ln/1" -> unary(first, Math::log);
            case "log2/1" -> unary(first, x -> Math.log(x) / Math.log(2));
            case "log10/1" -> unary(first, Math::log10);
            case "sqrt/1" -> unary(first, Math::sqrt);
            case "exp/1" -> unary(first, Math::exp);
            case "abs/1" -> unary(first, Math::abs);
            case "sigmoid/1" -> unary(first, x -> 1 / (1 + Math.exp(-x)));
            case "logit/1" -> unary(first, x -> Math.log(x / (1 - x)));
            case "max/2" -> binary(first, last, Math::max);
            case "min/2" -> binary(first, last, Math::min);
            case "pow/2" -> binary(first, last, Math::pow);
            case "round/2" -> binary(first, last, (x, decimals) -> shorten(x, decimals, 0.5));
            case "cut/2" -> binary(first, last, (x, decimals) -> shorten(x, decimals, 0));
            default -> throw new IllegalArgumentException("unknown function " + function + " in " + text);
        };
    }

    /** The 1e-9 keeps a decimal such as 0.29, which a double holds as 0.28999..., from losing its last digit. */
    private static double shorten(double x, double decimals, double carry) {
        double scale = Math.pow(10, decimals);
        return Math.signum(x) * Math.floor(Math.abs(x) * scale + carry + 1e-9) / scale;
    }

    private static Operation unary(Operation operand, DoubleUnaryOperator operator) {
        return scope -> operator.applyAsDouble(operand.apply(scope));
    }

    private static Operation binary(Operation left, Operation right, DoubleBinaryOperator operator) {
        return scope -> operator.applyAsDouble(left.apply(scope), right.apply(scope));
    }

    private boolean take(char wanted) {
        skipSpaces();
        boolean found = position < text.length() && text.charAt(position) == wanted;
        if (found) {
            position++;
        }
        return found;
    }

    private void expect(char wanted) {
        if (!take(wanted)) {
            throw error("'" + wanted + "'");
        }
    }

    private void skipSpaces() {
        while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
            position++;
        }
    }

    private IllegalArgumentException error(String wanted) {
        return new IllegalArgumentException("expected " + wanted + " at character " + (position + 1) + " of " + text);
    }
}
