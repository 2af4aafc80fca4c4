#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace lapidary {

/// A fault or a warning about a file, as it goes from the reader to the terminal or the Problems panel.
struct Diagnostic {
    enum class Severity : std::uint8_t { Error, Warning };
    /// The kind of fault, for code that treats some kinds apart.
    enum class Code : std::uint8_t { Invalid, Syntax, UnknownKey, MissingFile };

    /// What the editor can offer to do about it: ask for a file to use in place of a missing one.
    struct Fix {
        /// The path where it was looked for, or in a tile map the path as the map writes it.
        std::string missingFile;

        bool operator==(const Fix&) const = default;
    };

    Severity severity = Severity::Error;
    /// Empty if it is about no file.
    std::string file = {};
    /// From 1, or 0 if it is not known.
    int line = 0;
    int column = 0;
    /// In place of a line, the path to a JSON member, such as `layers.2`.
    std::string member = {};
    Code code = Code::Invalid;
    std::string message = {};
    std::optional<Fix> fix = std::nullopt;

    /// `file:line: message`, without the parts that it lacks.
    [[nodiscard]] std::string text() const;
    /// The same fault, as a warning.
    [[nodiscard]] Diagnostic asWarning() const;
    bool operator==(const Diagnostic&) const = default;
};

using DiagnosticList = std::vector<Diagnostic>;

[[nodiscard]] Diagnostic errorAt(std::string file, int line, std::string message,
                                 Diagnostic::Code code = Diagnostic::Code::Invalid);
/// A line for each. Past 10,000 a last line counts the rest.
[[nodiscard]] std::string textOf(std::span<const Diagnostic> diagnostics);

} // namespace lapidary
