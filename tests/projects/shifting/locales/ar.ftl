buy = شراء
