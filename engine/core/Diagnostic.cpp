#include "core/Diagnostic.h"

#include <algorithm>

namespace lapidary {

std::string Diagnostic::text() const
{
    const std::string place = line > 0 ? std::to_string(line) : member;
    return file.empty() ? message : file + (place.empty() ? "" : ':' + place) + ": " + message;
}

Diagnostic Diagnostic::asWarning() const
{
    Diagnostic warning = *this;
    warning.severity = Severity::Warning;
    return warning;
}

Diagnostic errorAt(std::string file, int line, std::string message, Diagnostic::Code code)
{
    return {.file = std::move(file), .line = line, .code = code, .message = std::move(message)};
}

std::string textOf(std::span<const Diagnostic> diagnostics)
{
    constexpr std::size_t maxShown = 10'000;
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics.first(std::min(diagnostics.size(), maxShown)))
        text.append(text.empty() ? "" : "\n").append(diagnostic.text());
    if (diagnostics.size() > maxShown)
        text += "\nand " + std::to_string(diagnostics.size() - maxShown) + " more faults";
    return text;
}

} // namespace lapidary
