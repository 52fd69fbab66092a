cmake_minimum_required(VERSION 3.22)
project(IskraEmbeddingExample LANGUAGES CXX)

if(NOT TARGET iskra::emulator)
    find_package(Iskra 0.1 REQUIRED)
endif()

add_executable(embedding_example main.cpp compile_time.cpp)
ognivo_embed(embedding_example thermostat.py host.asm)
ognivo_embed(embedding_example fib.py)
ognivo_embed(embedding_example sierpinski.py OPTIONS -O1)
