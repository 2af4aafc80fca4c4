#pragma once

#include "content/FileKind.h"

#include <string>

namespace lapidary {

/// The JSON Schema of a kind of file.
[[nodiscard]] std::string jsonSchemaOf(const FileKind& kind);

/// The tables of docs/reference.
[[nodiscard]] std::string filesReference();
[[nodiscard]] std::string componentsReference();
[[nodiscard]] std::string elementsReference();
[[nodiscard]] std::string facetsReference();

/// The events and functions of the Lua API, for docs/reference and for the Lua language server.
[[nodiscard]] std::string rulesReference();
[[nodiscard]] std::string testsReference();
[[nodiscard]] std::string luaAnnotations();

} // namespace lapidary
