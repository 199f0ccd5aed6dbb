/* The code of tinygltf, by itself since it is slow to compile. */
#include <fstream>

#define TINYGLTF_IMPLEMENTATION
#include "base/model/tinygltf.hpp"
