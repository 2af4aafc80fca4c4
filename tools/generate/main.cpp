// Writes the schemas, reference tables and Lua annotations that follow from the declarations in the code.
//
// Usage: lapidary-generate SOURCE_FOLDER [--check]

#include "Generate.h"
#include "core/Error.h"
#include "core/Files.h"

#include <QCoreApplication>

#include <iostream>

namespace lapidary {
namespace {

struct Output {
    std::string file;
    std::string text;
    /// The text replaces all from the first place where this stands. If it is empty, the whole file.
    std::string mark = {};
};

std::vector<Output> outputs()
{
    std::vector<Output> all{{"docs/files.md", filesReference(), "\n## "},
                            {"docs/entities.md", componentsReference(), "\n### "},
                            {"docs/timelines.md", elementsReference(), "\n### "},
                            {"docs/facets.md", facetsReference(), "\n### "},
                            {"docs/rules.md", rulesReference(), "\n## Events"},
                            {"docs/game-tests.md", testsReference(), "\n## What `t` can do"},
                            {"resources/lua/lapidary.lua", luaAnnotations(), "\n-- What follows"}};
    for (const FileKind* kind : fileKinds())
        all.push_back({"resources/schemas/" + kind->name + ".schema.json", jsonSchemaOf(*kind)});
    return all;
}

int generate(const std::filesystem::path& source, bool onlyChecks)
{
    int status = 0;
    for (const Output& output : outputs()) {
        const std::filesystem::path path = source / output.file;
        const std::string before = std::filesystem::exists(path) ? readFile(path, 1) : "";
        const std::string after = before.substr(0, before.find(output.mark)) + output.text;
        if (after == before)
            continue;
        std::cerr << output.file << (onlyChecks ? " is out of date: run scripts/generate\n" : "\n");
        if (onlyChecks)
            status = 1;
        else
            writeFileAtomically(path, after);
    }
    return status;
}

} // namespace
} // namespace lapidary

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    try {
        return lapidary::generate(lapidary::pathFromText(arguments.value(1).toStdString()),
                                  arguments.contains(u"--check"));
    } catch (const lapidary::Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
