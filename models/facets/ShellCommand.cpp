#include "facets/ShellCommand.h"

namespace lapidary {

const char* ShellCommand::name() const
{
    return std::visit([](const auto& command) -> const char* { return command.name; }, *this);
}

QVariantList ShellCommand::arguments() const
{
    return std::visit(
        [](const auto& command) {
            if constexpr (requires { command.arguments(); })
                return command.arguments();
            else
                return QVariantList();
        },
        *this);
}

} // namespace lapidary
