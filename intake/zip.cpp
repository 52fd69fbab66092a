// Lists a zip archive, and reads its files into memory, through minizip.
#include <algorithm>
#include <fstream>
#include <memory>
#include <sstream>
#include <utility>

#include <unzip.h>

#include "common/std_path.hpp"
#include "intake/listing.hpp"

namespace iskra::intake {
namespace {

using Stream = std::unique_ptr<std::istream>;
using StreamMaker = std::function<Result<Stream>()>;

constexpr Phrase kDamaged = phrase("it is damaged, or is no zip archive");

std::istream& stream_at(voidpf pointer) {
    auto& stream = *static_cast<std::istream*>(pointer);
    stream.clear();
    return stream;
}

// minizip's "path" is then a stream, so that an archive can lie in memory or under any name.
zlib_filefunc64_def functions_on_streams() {
    zlib_filefunc64_def functions{};
    functions.zopen64_file = [](voidpf, const void* stream, int) {
        return const_cast<void*>(stream);
    };
    functions.zread_file = [](voidpf, voidpf stream, void* bytes, uLong size) {
        stream_at(stream).read(static_cast<char*>(bytes), static_cast<std::streamsize>(size));
        return static_cast<uLong>(static_cast<std::istream*>(stream)->gcount());
    };
    functions.ztell64_file = [](voidpf, voidpf stream) {
        return static_cast<ZPOS64_T>(stream_at(stream).tellg());
    };
    functions.zseek64_file = [](voidpf, voidpf stream, ZPOS64_T offset, int origin) {
        const auto from = origin == ZLIB_FILEFUNC_SEEK_SET   ? std::ios::beg
                          : origin == ZLIB_FILEFUNC_SEEK_CUR ? std::ios::cur
                                                             : std::ios::end;
        return stream_at(stream).seekg(static_cast<std::streamoff>(offset), from) ? 0L : -1L;
    };
    functions.zclose_file = [](voidpf, voidpf) { return 0; };
    functions.zerror_file = [](voidpf, voidpf) { return 1; };  // Is asked only after a short read.
    return functions;
}

class OpenZip {
public:
    explicit OpenZip(Stream stream) : stream_(std::move(stream)) {
        zlib_filefunc64_def functions = functions_on_streams();
        zip_ = unzOpen2_64(stream_.get(), &functions);
    }
    OpenZip(const OpenZip&) = delete;
    OpenZip& operator=(const OpenZip&) = delete;
    ~OpenZip() { unzClose(zip_); }

    // Null if it is damaged, which every function of minizip then reports.
    [[nodiscard]] unzFile handle() const { return zip_; }

private:
    Stream stream_;
    unzFile zip_ = nullptr;
};

Result<std::string> read_entry(const StreamMaker& open, unz64_file_pos place, std::size_t size) {
    Result<Stream> stream = open();
    if (!stream) return stream.failure();
    const OpenZip zip(std::move(*stream));
    std::string bytes(size, '\0');
    const bool is_whole =
        unzGoToFilePos64(zip.handle(), &place) == UNZ_OK &&
        unzOpenCurrentFile(zip.handle()) == UNZ_OK &&
        std::cmp_equal(unzReadCurrentFile(zip.handle(), bytes.data(), static_cast<unsigned>(size)),
                       size) &&
        unzCloseCurrentFile(zip.handle()) == UNZ_OK;
    if (!is_whole) return Failure{say("its archive is damaged")};
    return bytes;
}

std::optional<Message> trouble_with(const unz_file_info64& entry) {
    constexpr uLong kUnixKind = 0170000;
    constexpr uLong kUnixLink = 0120000;
    if ((entry.external_fa >> 16 & kUnixKind) == kUnixLink) {
        return say("it is a link, which is not followed");
    }
    if ((entry.flag & 1) != 0) return say("its archive has a password");
    if (entry.compression_method != 0 && entry.compression_method != Z_DEFLATED) {
        return say("its archive is packed in a rare way; use the usual one, Deflate");
    }
    // Reading it would take longer than its size says.
    if (entry.compressed_size / 2 > entry.uncompressed_size + 1024)
        return say("its archive is damaged");
    return std::nullopt;
}

Result<Listing> list_entries(const StreamMaker& maker, std::size_t most_entries) {
    Result<Stream> stream = maker();
    if (!stream) return stream.failure();
    const OpenZip zip(std::move(*stream));
    unz_global_info64 whole{};
    if (unzGetGlobalInfo64(zip.handle(), &whole) != UNZ_OK) return Failure{kDamaged};
    if (whole.number_entry > most_entries) return too_many_files(most_entries);

    const auto open = std::make_shared<const StreamMaker>(maker);
    Listing listing;
    std::string name(kLongestPath + 1, '\0');
    for (ZPOS64_T i = 0; i < whole.number_entry && !listing.is_full(); ++i) {
        unz_file_info64 entry{};
        unz64_file_pos place{};
        if ((i > 0 && unzGoToNextFile(zip.handle()) != UNZ_OK) ||
            unzGetCurrentFileInfo64(zip.handle(), &entry, name.data(), kLongestPath + 1, nullptr, 0,
                                    nullptr, 0) != UNZ_OK ||
            unzGetFilePos64(zip.handle(), &place) != UNZ_OK) {
            return Failure{kDamaged};
        }
        const std::size_t size = entry.uncompressed_size;
        listing.add({.path = name.substr(0, entry.size_filename),
                     .size = size,
                     .read = [open, place, size] { return read_entry(*open, place, size); },
                     .trouble = trouble_with(entry)});
    }
    return listing;
}

}  // namespace

Result<Listing> list_zip(const std::string& path, std::size_t most_entries) {
    return list_entries(
        [path]() -> Result<Stream> {
            return Stream(std::make_unique<std::ifstream>(to_path(path), std::ios::binary));
        },
        most_entries);
}

Result<Listing> list_zip(const Item& archive, std::size_t most_entries) {
    return list_entries(
        [read = archive.read]() -> Result<Stream> {
            Result<std::string> bytes = read();
            if (!bytes) return bytes.failure();
            return Stream(std::make_unique<std::istringstream>(std::move(*bytes)));
        },
        most_entries);
}

}  // namespace iskra::intake
