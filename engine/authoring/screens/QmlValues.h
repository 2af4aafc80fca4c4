#pragma once

#include <optional>
#include <string>
#include <vector>

namespace lapidary {

// The forms of a binding's value that the inspector can show and write again.

/// What a binding holds, as far as a form can show it without its source.
struct QmlLiteral {
    /// A Length is `N * Theme.scale`, and Translated is `qsTr("text")`.
    enum class Kind : std::uint8_t { Expression, Flag, Number, Length, Text, Translated };

    Kind kind = Kind::Expression;
    double number = 0;
    std::string text = {};

    [[nodiscard]] static QmlLiteral of(const std::string& source);
    [[nodiscard]] std::string source() const;
};

/// A value that depends on conditions: `a ? x : b ? y : z`. Any other value is one without cases.
struct ConditionalValue {
    struct Case {
        std::string condition;
        std::string value;
    };

    std::vector<Case> cases;
    std::string otherwise;

    [[nodiscard]] static ConditionalValue of(const std::string& source);
    [[nodiscard]] std::string source() const;
};

/// A test of one value: `operand`, `!operand`, or `operand < 5` with any comparison.
struct Condition {
    std::string operand;
    /// Empty, `!`, or a comparison such as `<=`.
    std::string test = {};
    std::string value = {};

    [[nodiscard]] static Condition of(const std::string& source);
    [[nodiscard]] std::string source() const;
};

/// A value in a format, and perhaps within a wording: `qsTr("%1 left").arg(Format.time(operand))`.
struct FormattedValue {
    enum class Format : std::uint8_t { Plain, Whole, OneDecimal, TwoDecimals, Percent, Time };

    std::string operand;
    Format format = Format::Plain;
    /// With `%1` for the value, or empty.
    std::string wording = {};

    [[nodiscard]] static FormattedValue of(const std::string& source);
    [[nodiscard]] std::string source() const;
};

/// A number, perhaps mapped from one range onto another: `Format.range(operand, 0, 20, 0, 1)`.
struct RangedValue {
    std::string operand;
    /// None, or the two ends of the operand's range and the two of the result's.
    std::vector<double> ends = {};
    /// Whether the result is a length, which grows with the display.
    bool isLength = false;

    [[nodiscard]] static RangedValue of(const std::string& source);
    [[nodiscard]] std::string source() const;
};

} // namespace lapidary
