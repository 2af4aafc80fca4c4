#pragma once

#include <QCommandLineParser>
#include <QJsonObject>

#include <optional>
#include <span>
#include <stdexcept>

namespace lapidary {

/// The program was called wrongly. It exits with status 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A command's flags and its operand. Whatever does not fit throws UsageError, with one line that names the
/// flag, what it takes and what it was given. Numbers are read the same in every locale.
class Arguments {
public:
    struct Flag {
        /// The flag's names, such as `output o` for one with a short name too.
        const char* names;
        /// The placeholder for its value, such as `X,Z`; null for a flag without one.
        const char* value;
        const char* help;
    };
    struct Bounds {
        double low = 0;
        double high = 0;
    };

    /// `words` are those after the command's name; `operand` is what the words that are not flags stand for,
    /// such as `GAME [FILE]`.
    Arguments(std::span<const Flag> flags, const char* operand, const QStringList& words);

    [[nodiscard]] bool has(const char* flag) const { return m_parser.isSet(QLatin1String(flag)); }
    [[nodiscard]] QString operand(int index = 0) const { return m_parser.positionalArguments().value(index); }
    /// Empty if the flag is absent.
    [[nodiscard]] QString path(const char* flag) const;

    [[nodiscard]] std::optional<int> integer(const char* flag, int low, int high) const;
    /// Any whole number that fits 64 bits, signed or not.
    [[nodiscard]] std::optional<std::uint64_t> seed(const char* flag) const;
    /// One number for each of the bounds, with commas between them; or with an `x`, as in a size.
    [[nodiscard]] std::optional<std::vector<double>>
    numbers(const char* flag, std::initializer_list<Bounds> bounds, bool whole = false) const;

private:
    [[noreturn]] void reject(const char* flag, const std::string& wanted) const;

    QCommandLineParser m_parser;
};

/// Prints one line of JSON to standard output.
void printJson(const QJsonObject& object);
/// Prints to standard output. Throws Error if that fails.
void printText(const std::string& text);

} // namespace lapidary
