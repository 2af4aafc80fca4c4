#pragma once

class QQmlEngine;

namespace lapidary {

/// Makes an engine refuse every load that is not of a local file, a resource or a `data:` URL.
void refuseNetwork(QQmlEngine& engine);

} // namespace lapidary
