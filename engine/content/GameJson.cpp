#include "content/GameJson.h"

#include "content/Game.h"

#include <limits>

namespace lapidary {
namespace {

/// Nothing else in a newer file can be trusted to mean what it does today.
bool checkFormat(const ValueReader& format)
{
    const int version = format.integer(1, std::numeric_limits<int>::max(), gameFormat);
    if (version > gameFormat) {
        format.fault("the file has format " + std::to_string(version) +
                     ", and this version of Lapidary reads up to " + std::to_string(gameFormat));
    }
    return version <= gameFormat;
}

} // namespace

bool readGameObject(const ValueReader& root, const std::function<void(ObjectReader&)>& read)
{
    bool readable = false;
    root.object([&](ObjectReader& object) {
        static_cast<void>(object.optional("$schema").text());
        readable = checkFormat(object.optional("format"));
        if (readable)
            read(object);
        else
            object.ignoreRest();
    });
    return readable;
}

} // namespace lapidary
