#pragma once

#include "formats/Gltf.h"
#include "formats/Json.h"

#include <tiny_gltf.h>

#include <span>

namespace lapidary {

/// A glTF file and the files that it names, parsed. Every index by which one part refers to another is in
/// range.
class GltfDocument {
public:
    /// An entry of one of the lists at the top of the file.
    struct Part {
        const char* list = "";
        std::size_t index = 0;
    };

    /// All its methods throw Error.
    GltfDocument(const std::filesystem::path& path, const FindBeside& find);

    [[nodiscard]] const tinygltf::Model& data() const { return m_data; }

    /// The numbers of an accessor, element by element. Each element must have from `least` to `most` of them,
    /// and is filled up to `most` with ones.
    [[nodiscard]] std::vector<float> numbers(int accessor, int least, int most);
    [[nodiscard]] Image image(std::size_t index) const;

    [[noreturn]] void fail(Part part, const std::string& cause) const;
    [[noreturn]] void fail(const std::string& cause) const;

private:
    [[noreturn]] void fail(const JsonValue& at, const std::string& cause) const;
    void checkHeading() const;
    void checkIndices(const JsonValue& value, std::span<const std::string> steps, const std::string& place,
                      const std::string& list) const;
    void gatherFiles(const std::filesystem::path& folder, const FindBeside& find);
    void parse(std::string_view bytes);
    [[nodiscard]] std::span<const unsigned char> view(int index) const;
    /// Reads `out.size() / width` elements from a buffer view.
    void unpack(Part part, int viewIndex, std::size_t offset, int componentType, bool normalized, int width,
                std::span<float> out) const;

    std::string m_file;
    bool m_binary = false;
    JsonValue m_json;
    /// By the names that tinygltf asks for.
    std::map<std::string, std::string> m_files;
    tinygltf::Model m_data;
    std::size_t m_numbersRead = 0;
};

} // namespace lapidary
