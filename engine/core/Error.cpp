#include "core/Error.h"

namespace lapidary {

Error::Error(const std::string& cause) : Error({}, 0, cause) {}

Error::Error(const std::string& file, const std::string& cause) : Error(file, 0, cause) {}

Error::Error(const std::string& file, int line, const std::string& cause, Diagnostic::Code code)
    : Error(errorAt(file, line, cause, code))
{
}

Error::Error(Diagnostic diagnostic) : Error(DiagnosticList{std::move(diagnostic)}) {}

Error::Error(DiagnosticList diagnostics)
    : std::runtime_error(textOf(diagnostics)),
      m_diagnostics(std::make_shared<DiagnosticList>(std::move(diagnostics)))
{
}

Diagnostic Error::causeAt(const std::string& file, int line) const
{
    Diagnostic located = errorAt(file, line, what());
    if (diagnostics().size() == 1) {
        located.code = diagnostics().front().code;
        located.fix = diagnostics().front().fix;
    }
    return located;
}

} // namespace lapidary
