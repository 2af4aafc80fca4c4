#pragma once

#include "core/Diagnostic.h"

#include <memory>
#include <stdexcept>

namespace lapidary {

/// A failure that the user can put right. It holds one diagnostic or more, and `what()` is their text.
class Error : public std::runtime_error {
public:
    /// For a cause whose place the thrower does not know.
    explicit Error(const std::string& cause);
    Error(const std::string& file, const std::string& cause);
    Error(const std::string& file, int line, const std::string& cause,
          Diagnostic::Code code = Diagnostic::Code::Invalid);
    explicit Error(Diagnostic diagnostic);
    explicit Error(DiagnosticList diagnostics);

    [[nodiscard]] const DiagnosticList& diagnostics() const { return *m_diagnostics; }
    /// This failure as the cause of a fault at a line of a file, with its code and its fix.
    [[nodiscard]] Diagnostic causeAt(const std::string& file, int line) const;

private:
    /// Shared, since copying an exception must not throw.
    std::shared_ptr<const DiagnosticList> m_diagnostics;
};

} // namespace lapidary
